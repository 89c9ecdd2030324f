"""Running a problem's own code, which is contained like any solution."""

import importlib.util
import json
import marshal
import re
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

from study import files
from study.catalog.problem import Problem
from study.errors import JudgeError
from study.judge.build import BuildFailed, build
from study.judge.digests import scripts_digest
from study.judge.explain import LONGEST_QUOTE, explain_build, explain_ending
from study.judge.program import Program
from study.judge.session import Session
from study.languages.adapter import Draft
from study.languages.registry import support_for
from study.languages.toolchain import MissingToolchain, own_python
from study.messages import Message, msg
from study.model import Verdict
from study.process.spec import Command, Limits, Outcome, Prints

SUPPORT = Path(__file__).parent / "support"
LIMITS = Limits(cpu_s=10, memory_mb=1024, output_bytes=files.TEST_LIMIT)
_HOST = SUPPORT / "script_host.py"
_PACKAGE = Path(__file__).parents[1]
_IMPORTS_STUDY = re.compile(r"^\s*(from|import) study\b", re.MULTILINE)
# All that `import study.blocks` needs.
_FILES_OF_BLOCKS = ("__init__.py", "blocks.py", "errors.py", "messages/__init__.py", "inputs/**/*.py")
_WRONG_RETURN = {
    "check": msg("TypeError: check() must return None or a string, not {value}"),
    "generate": msg("TypeError: generate() must return a string, not {value}"),
    "traps": msg("TypeError: traps() must return a dict of strings, not {value}"),
}


class ScriptFailed(JudgeError):
    """It was built and ran, and ended badly."""


class OverLimit(ScriptFailed):
    """It ran out of time or memory."""


def call(session: Session, problem: Problem, script: str, function: str, *arguments: Any) -> Any:
    """Call a function of a Python script, such as `check` of checker.py, through support/script_host.py."""
    path = problem.scripts[script]
    folder = session.once(("staged", scripts_digest(session, problem)), lambda: _stage(session, problem))
    python = Path(own_python())
    command = Command(
        (str(python), "-P", "-S", "-B", "-X", "utf8", str(folder / _HOST.name)),
        LIMITS,
        stdin=marshal.dumps((script.removesuffix(".py"), function, arguments)),
        # So that a set of strings has one order, and a generator makes the same input every time.
        env=_environment(problem) | {"PYTHONHASHSEED": "0"},
        readable=(python.parent.parent, folder),
        prints=Prints.ARE_DISCARDED,
    )
    outcome = session.runner.run(command)
    if not outcome.ok or not outcome.output:
        raise script_failed(path, outcome, LIMITS)
    reply = json.loads(outcome.output)
    if "wrong_return" in reply:
        raise _failed(path, _WRONG_RETURN[function].filled(value=reply["wrong_return"][:LONGEST_QUOTE]))
    return reply["result"]


def _stage(session: Session, problem: Problem) -> Path:
    """A copy of the scripts alone, so that they can run without seeing the answers."""
    folder = session.runner.new_folder()
    paths = {**problem.scripts, _HOST.name: _HOST}
    texts = {
        name: files.read_text(path)
        for name, path in paths.items()
        if "/" not in name and name.endswith(".py")
    }
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    if any(_IMPORTS_STUDY.search(text) for text in texts.values()):
        _stage_blocks(folder / _PACKAGE.name)
    return folder


def _stage_blocks(folder: Path) -> None:
    """With their bytecode, which stays valid as long as a copy keeps its time."""
    for pattern in _FILES_OF_BLOCKS:
        for path in _PACKAGE.glob(pattern):
            copy = folder / path.relative_to(_PACKAGE)
            bytecode = Path(importlib.util.cache_from_source(str(path)))
            (copy.parent / "__pycache__").mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, copy)
            if bytecode.is_file():
                shutil.copyfile(bytecode, copy.parent / "__pycache__" / bytecode.name)


def _environment(problem: Problem) -> dict[str, str]:
    return {"STUDY_PARAMETERS": problem.parameters}


def build_reference(session: Session, problem: Problem) -> Program:
    """It is often a member's solution, so it gets what the site supplies and may read its input.txt."""
    assert problem.reference
    draft = replace(_draft(session, problem.reference), calling=problem.calling, site=problem.site)
    redirected = None if problem.calling else support_for(draft.language.id).redirect_files(draft.code)
    return _build(
        session, problem, problem.reference, replace(draft, code=redirected.code) if redirected else draft
    )


def build_validator(session: Session, problem: Problem, path: Path) -> Program:
    return _build(session, problem, path, _draft(session, path))


def _draft(session: Session, path: Path) -> Draft:
    language = session.workspace.languages.of_file(path.name)
    if not language:
        raise JudgeError(msg("is in no language that study knows"), path=_shown(path))
    return Draft(files.read_text(path), language)


def _build(session: Session, problem: Problem, path: Path, draft: Draft) -> Program:
    """With the files beside it and the Python modules that it may import."""
    companions = {
        other.name: files.read_bytes(other)
        for other in problem.scripts.values()
        if other.parent == path.parent or other.suffix == ".py"
    }
    try:
        program = build(session, draft, extra_files=companions)
    except BuildFailed as failed:
        failure = explain_build(failed)
        message = msg("does not build: {cause}", cause=failure.message)
        raise JudgeError(message, path=_shown(path), line=failure.line) from None
    except MissingToolchain as missing:
        raise JudgeError(msg("cannot be built: {cause}", cause=missing.message), path=_shown(path)) from None
    return replace(program, env=_environment(problem))


def gave_no_answer(path: Path) -> JudgeError:
    return _failed(path, msg("gave no answer"))


def script_failed(path: Path, outcome: Outcome, limits: Limits) -> JudgeError:
    # Logs are searched for lines of a solution.
    as_solution = replace(outcome, stderr=outcome.stderr.replace(path.name, "solution.py"))
    fault = explain_ending(as_solution, limits)
    if not fault:
        return gave_no_answer(path)
    is_over_limit = fault.verdict in (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT)
    return _failed(
        path, fault.failure.message, fault.failure.line, OverLimit if is_over_limit else ScriptFailed
    )


def _failed(
    path: Path, cause: Message, line: int | None = None, kind: type[JudgeError] = ScriptFailed
) -> JudgeError:
    return kind(msg("failed: {cause}", cause=cause), path=_shown(path), line=line)


def _shown(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def picture(session: Session, problem: Problem) -> str | None:
    """The SVG that the problem draws of itself, if it has one that works."""
    if "picture.py" not in problem.scripts:
        return None
    key = ("picture", scripts_digest(session, problem))
    try:
        return str(session.cache.remember(key, lambda: call(session, problem, "picture.py", "draw")))
    except JudgeError:
        return None
