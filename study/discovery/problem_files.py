"""Which files under problems/ their problem does not use."""

import functools
import posixpath
import re
from pathlib import Path

from study.catalog.problem import Problem, is_called_by_study
from study.catalog.stored_tests import looks_like_a_test
from study.files import nfc
from study.messages import Message, msg
from study.workspace.root import Workspace

PROBLEMS = "problems"


def folder_of(path: str) -> str | None:
    """The name of the problem's folder that a path is in."""
    match nfc(path).split("/"):
        case [top, folder, _, *_] if top == PROBLEMS:
            return folder
    return None


def _is_a_test(path: str) -> bool:
    _, _, inner, *_ = path.split("/")
    return inner.lower() in ("test", "tests") or looks_like_a_test(posixpath.basename(path))


def _used_by(problem: Problem) -> set[Path]:
    tests = {part for test in problem.tests for part in (test.given, test.answer) if isinstance(part, Path)}
    texts = [path.read_bytes() for name, path in problem.scripts.items() if name.endswith(".py")]
    imports = re.findall(rb"(?m)^\s*(?:from|import) .*", b"\n".join(texts))
    imported = {word.decode() for line in imports for word in re.findall(rb"\w+", line)}
    scripts = {
        path for name, path in problem.scripts.items() if is_called_by_study(name) or path.stem in imported
    }
    return tests | scripts


class ProblemFiles:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._used_by = functools.cache(lambda problem: _used_by(workspace.problems[problem]))

    def covers(self, path: str) -> bool:
        """A test or a script, by its name or its place."""
        return folder_of(path) is not None and (
            _is_a_test(path) or bool(self._workspace.languages.of_file(path))
        )

    def reason_to_name(self, path: str, file: Path) -> Message | None:
        """Nothing is said of a broken problem's files, since its fault is."""
        catalog, folder = self._workspace.problems, folder_of(path)
        assert folder
        if catalog.fault_in(folder):
            return None
        if (meant := catalog.canonical(folder)) != folder:
            return msg("its problem is known as {problem}; rename its folder to that", problem=meant)
        if file in self._used_by(folder):
            return None
        if _is_a_test(path):
            return msg("no test uses it; a test is tests/NAME.in, with its answer in tests/NAME.out")
        return msg("it is in a problem's folder, and is none of its scripts; a solution goes in its member's")
