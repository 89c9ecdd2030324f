"""Pairing the files under a problem's tests/, as people and their editors name them."""

import re
from pathlib import Path

from study import files
from study.catalog.problem import Test

# Notepad adds `.txt`, and Windows does not mind the case.
_INPUT = re.compile(r"(?P<name>.+)\.in(\.txt)?|(?P<folder>.*/)?input[-_]?(?P<number>\d+)\.txt", re.IGNORECASE)
_ANSWER = re.compile(
    r"(?P<name>.+)\.(out|ans)(\.txt)?|(?P<folder>.*/)?output[-_]?(?P<number>\d+)\.txt", re.IGNORECASE
)


def looks_like_a_test(name: str) -> bool:
    return bool(_INPUT.fullmatch(name) or _ANSWER.fullmatch(name))


def _by_name(paths: dict[str, Path], pattern: re.Pattern[str]) -> dict[str, Path]:
    """Of two files for one test, the one with the plain name is read."""
    found: dict[str, Path] = {}
    for relative in sorted(paths, key=lambda relative: (not relative.endswith((".in", ".out")), relative)):
        if parts := pattern.fullmatch(relative):
            found.setdefault(
                parts["name"] or f"{parts['folder'] or ''}input{parts['number']}", paths[relative]
            )
    return found


def tests_in(folder: Path, root: Path) -> list[Test]:
    tests_folder = folder / "tests"
    files.refuse_escape(tests_folder, root)
    paths = {path.relative_to(tests_folder).as_posix(): path for path in tests_folder.rglob("*")}
    # macOS leaves a `._1.in` beside each file that it copies to another disk.
    paths = {name: path for name, path in paths.items() if not path.name.startswith("._")}
    inputs, answers = _by_name(paths, _INPUT), _by_name(paths, _ANSWER)
    for link in filter(Path.is_symlink, (*inputs.values(), *answers.values())):
        files.refuse_escape(link, root)
    return [Test(name, given, answers.get(name)) for name, given in inputs.items()]
