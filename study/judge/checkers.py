"""Asking a problem's checker.py, or its Kattis output validator, whether an output is right."""

from pathlib import Path
from typing import NamedTuple

from study import files
from study.cache import digest
from study.catalog.problem import CHECKER, Problem
from study.errors import JudgeError
from study.judge import scripts
from study.judge.digests import rules_digest
from study.judge.session import Session
from study.languages.registry import support_for
from study.messages import LOCALES, Message, msg, quoted

# A validator's exit statuses.
_ACCEPTS, _REJECTS = 42, 43
_LONGEST_COMPLAINT = 4000


class _Ruling(NamedTuple):
    """The cache cannot keep a bare None."""

    complaint: Message | None


def check(session: Session, problem: Problem, given: bytes, output: bytes, expected: bytes) -> Message | None:
    """What is wrong with an output, or None."""

    def ask() -> _Ruling:
        ask_script = _ask_validator if problem.validator_files else _ask_checker
        complaint = ask_script(session, problem, given, output, expected)
        return _Ruling(complaint and complaint.edit_quotes(lambda text: text[:_LONGEST_COMPLAINT]))

    # Right solutions mostly print the same bytes, so one call of the checker serves them all.
    key = ("checked", digest(rules_digest(session, problem), given, output, expected))
    return session.once(key, lambda: session.cache.remember(key, ask)).complaint


def _ask_checker(
    session: Session, problem: Problem, given: bytes, output: bytes, expected: bytes
) -> Message | None:
    said = scripts.call(session, problem, CHECKER, "check", given, output, expected, LOCALES)
    if said is None:
        return None
    return quoted(said) if said else msg("the checker rejects this output")


def _validator_source(session: Session, problem: Problem) -> Path:
    """Of several source files, the first that is a program and not its library."""
    languages = {path: session.workspace.languages.of_file(path.name) for path in problem.validator_files}
    sources = {path: language for path, language in languages.items() if language}
    if not sources:
        raise JudgeError(msg("has no source in a language that study knows"), path=f"{problem.id}/validator")
    if len(sources) > 1:
        for path, language in sources.items():
            if support_for(language.id).has_entry_point(files.read_text(path)):
                return path
    return next(iter(sources))


def _ask_validator(
    session: Session, problem: Problem, given: bytes, output: bytes, expected: bytes
) -> Message | None:
    path = session.once(("validator source", problem.id), lambda: _validator_source(session, problem))
    program = session.once(("validator", path), lambda: scripts.build_validator(session, problem, path))
    command = program.command(output, scripts.LIMITS, "test.in", "test.ans", "./", *problem.validator_flags)
    with session.runner.temporary_folder() as folder:
        (folder / "test.in").write_bytes(given)
        (folder / "test.ans").write_bytes(expected)
        outcome = session.runner.run(command, folder)
        if outcome.status == _ACCEPTS:
            return None
        if outcome.status == _REJECTS:
            return _feedback_in(folder)
    raise scripts.script_failed(path, outcome, scripts.LIMITS)


def _feedback_in(folder: Path) -> Message:
    feedback = folder / "judgemessage.txt"
    said = files.read_text(feedback, root=folder).strip() if feedback.exists() else ""
    return quoted(said) if said else msg("the problem's validator rejects this output")
