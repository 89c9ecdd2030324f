"""From a draft to a program that can be run, in a scratch folder of its own."""

from collections.abc import Mapping
from pathlib import Path

from study.files import MB
from study.judge import logs, shortcuts
from study.judge.program import EXECUTABLE, Program
from study.judge.session import Session
from study.languages.adapter import Draft
from study.languages.registry import support_for
from study.languages.table import Language
from study.process.spec import Command, Ending, Limits, Outcome

_BUILD_LIMITS = Limits(cpu_s=120, memory_mb=4096, output_bytes=512 * MB)
_CACHE_PLACEHOLDER = "{cache}"


class BuildFailed(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.log = logs.log_of(outcome)
        super().__init__(self.log)


def build(
    session: Session,
    draft: Draft,
    *,
    flags: tuple[str, ...] = (),
    extra_files: Mapping[str, bytes] | None = None,
) -> Program:
    """Raises BuildFailed, or MissingToolchain."""
    toolchain = session.toolchain(draft.language.id)
    prepared = support_for(draft.language.id).prepare(draft)
    folder = session.runner.new_folder()
    program = Program(session, toolchain, folder, prepared, draft.calling)
    _write_files(program, extra_files or {})
    if not draft.language.build:
        return program
    outcome = _compile_in_any_standard(program, flags)
    if outcome.ok and prepared.extra_build:
        outcome = _run_step(program, prepared.extra_build)
    if not outcome.ok:
        program.discard()
        raise BuildFailed(outcome)
    return program


def _write_files(program: Program, extra_files: Mapping[str, bytes]) -> None:
    texts = {program.source: program.prepared.code, **program.prepared.extra_files}
    encoded = {name: text.encode() for name, text in texts.items()}
    for name, content in {**extra_files, **encoded}.items():
        path = program.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _compile_in_any_standard(program: Program, flags: tuple[str, ...]) -> Outcome:
    """If none will do, the errors are those of the standard that got furthest into the file."""
    language = program.toolchain.language
    commands = [
        tuple(word.replace("{standard}", standard) for word in language.build)
        for standard in language.standards
    ]
    failed = []
    # A group's own command may name its standard itself.
    for command in dict.fromkeys(commands or [language.build]):
        outcome = _compile(program, command, flags)
        if outcome.ok or outcome.ending is not Ending.EXITED:
            return outcome
        failed.append(outcome)
    return max(failed, key=lambda outcome: logs.line_named_in(logs.log_of(outcome), None) or 0)


def _compile(program: Program, command: tuple[str, ...], flags: tuple[str, ...]) -> Outcome:
    toolchain = program.toolchain
    words = (*command, *program.prepared.extra_flags, *flags)
    support = support_for(toolchain.language.id)
    shortcut = support.shortcut(toolchain.tool, (*command, *flags), program.prepared.code)
    folder = shortcuts.folder_with(program.session, toolchain, shortcut) if shortcut else None
    if shortcut and folder:
        quick_flags = (flag.replace("{shortcut}", str(folder)) for flag in shortcut.flags)
        outcome = _run_step(program, (*words, *quick_flags), readable=(folder,))
        is_members_error = not shortcut.can_mislead and logs.line_named_in(logs.log_of(outcome), None)
        if outcome.ok or is_members_error:
            return outcome
    # A damaged shortcut must never look like the member's error, so try the plain way too.
    return _run_step(program, words)


def _run_step(program: Program, words: tuple[str, ...], readable: tuple[Path, ...] = ()) -> Outcome:
    toolchain = program.toolchain
    tool_cache = _tool_cache(program)
    argv = toolchain.argv(
        words, source=program.source, program=EXECUTABLE, folder=str(program.folder), cache=str(tool_cache)
    )
    env = {name: value.replace(_CACHE_PLACEHOLDER, str(tool_cache)) for name, value in toolchain.env}
    command = Command(
        argv, _BUILD_LIMITS, env=env, readable=(*toolchain.readable, *readable), writable=(tool_cache,)
    )
    return program.session.runner.run(command, program.folder)


def _asks_for_cache(language: Language) -> bool:
    settings = (*language.build, *language.stack, *language.sanitize, *dict(language.env).values())
    return any(_CACHE_PLACEHOLDER in setting for setting in settings)


def _tool_cache(program: Program) -> Path:
    """Where a compiler may keep work between builds. Only one that asks for it may write to study's cache."""
    throwaway = program.folder / "cache"
    if not _asks_for_cache(program.toolchain.language):
        return throwaway
    lasting = program.session.cache.folder / "tools"
    try:
        lasting.mkdir(parents=True, exist_ok=True)
    except OSError:
        return throwaway
    return lasting
