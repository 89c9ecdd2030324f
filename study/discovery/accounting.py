"""Accounting for every file in a command's scope.

Each ends as used, as ignored on purpose, as nothing that could be a solution or a test, or as named with the
reason. What was used is taken from the command's own findings, so a new way to drop a file cannot be silent.
"""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from study.discovery.index import Entry, Index
from study.discovery.placement import NOT_SOLUTIONS, SUBMISSIONS
from study.discovery.problem_files import ProblemFiles
from study.discovery.submissions import Found
from study.errors import StudyError
from study.files import nfc, read_text
from study.languages.registry import language_of_block
from study.messages import Message, msg
from study.model import Solution, Unplaced
from study.workspace.root import absolute, is_markdown
from study.writeups import markdown
from study.writeups.markdown import Document
from study.writeups.programs import essence, programs_in

# These may hold code, and are no solutions. Any other kind of file is looked into.
_NEVER_A_SOLUTION = (".h", ".hpp", ".html", ".json", ".xml", ".class", ".pdf", ".png", ".jpg", ".j2")
# BaekjoonHub gives the last to a language that it does not know.
_CODE_IN_ANOTHER_FORM = (".ipynb", ".pyw", ".undefined")
# What follows a language's extension in a file that is no program: `program.py.j2`, `app.js.map`.
_NOT_A_PROGRAM = (".j2", ".map", ".in", ".out", ".exe", ".o", ".d", ".pdf", ".png")
_NO_WRITEUPS_THERE = ("problems/", "reports/", "templates/")
_MISNAMED = msg("its language is not understood; give it the right extension")
_NO_SOURCE = msg("it is a write-up with no source file beside it")


class _Accounts:
    def __init__(self, index: Index, found: Found) -> None:
        self._index = index
        self._workspace = index.workspace
        self._layout = index.workspace.settings.layout
        self._problem_files = ProblemFiles(index.workspace)
        self._writeups = {writeup.path for writeup in found.writeups}
        self._used = {solution.path for solution in found.solutions}
        self._solutions_by_folder: dict[str, list[Solution]] = defaultdict(list)
        for solution in found.solutions:
            folder = posixpath.dirname(solution.path)
            self._solutions_by_folder[folder].append(solution)
            self._used.update(posixpath.join(folder, helper.name) for helper in solution.helpers)

    def reason_to_name(self, path: str, file: Path) -> Message | None:
        if path in self._used:
            return None
        if file.is_dir():
            return msg("it is a link to a folder, which is not followed")
        if is_markdown(path):
            return self._of_markdown(path, file)
        if self._problem_files.covers(path) and not self._index.at(path):
            return self._problem_files.reason_to_name(path, file)
        if self._workspace.languages.of_file(path):
            return None if f"/{path}".endswith(NOT_SOLUTIONS) else self._no_place()
        if self._is_code_under_another_name(path, file):
            return _MISNAMED
        return None

    def _no_place(self) -> Message:
        if self._layout.is_default:
            return msg(
                "it is not under submissions/MEMBER/PROBLEM/; move it, or add it to `ignore` in study.toml"
            )
        return msg("no pattern fits it; edit `layout` or `ignore` in study.toml")

    def _is_where_solutions_are(self, path: str) -> bool:
        if self._layout.is_default:
            return path.startswith(f"{SUBMISSIONS}/")
        return any(map(self._layout.place, (path, f"{path}.txt")))

    def _is_code_under_another_name(self, path: str, file: Path) -> bool:
        stem, extension = posixpath.splitext(path.strip().lower())
        has_a_second_extension = self._workspace.languages.of_file(stem) and extension not in _NOT_A_PROGRAM
        if has_a_second_extension or extension in _CODE_IN_ANOTHER_FORM:
            return True
        if self._workspace.languages.of_file(path.rstrip(" ~")):
            return True
        may_be_code = extension not in _NEVER_A_SOLUTION and self._is_where_solutions_are(path)
        return may_be_code and language_of_block(self._text(file), None) is not None

    def _of_markdown(self, path: str, file: Path) -> Message | None:
        entry = self._index.at(path)
        if not entry:
            return self._of_stray_markdown(path, file)
        if self._has_code_elsewhere(entry):
            return None
        if entry.match and self._has_fenced_code(markdown.parse(self._text(file))):
            return msg("its fenced code is no whole program, and no source file is beside it")
        return _NO_SOURCE if path in self._writeups else None

    def _of_stray_markdown(self, path: str, file: Path) -> Message | None:
        """Notes may quote code, so it takes a whole program, or a write-up with none beside it."""
        if "/" not in path or path.startswith(_NO_WRITEUPS_THERE):
            return None
        reader = self._index.reader(self._text(file))
        is_about_a_problem = reader.is_writeup and reader.linked_problem is not None
        is_in_a_submission = self._layout.is_default and self._is_where_solutions_are(path)
        if not (is_about_a_problem or is_in_a_submission):
            return None
        beside = {essence(solution.code) for solution in self._solutions_by_folder[posixpath.dirname(path)]}
        like = Solution(path, "", "")
        if any(programs_in(reader.document, like, None, self._workspace.languages, known=beside)):
            return msg("it holds a program, and is not a submission's write-up; save that as a source file")
        return _NO_SOURCE if is_about_a_problem and not beside else None

    def _has_code_elsewhere(self, entry: Entry) -> bool:
        """In its own submission, or in any file of its member's on its problem."""
        same_problem = map(self._index.at, self._index.paths_of(entry.problem)) if entry.problem else ()
        others = [*self._index.submitted_with(entry), *filter(None, same_problem)]
        return any(other.member == entry.member and not other.is_markdown for other in others)

    def _has_fenced_code(self, document: Document) -> bool:
        called = self._workspace.languages.called
        return any(
            (one.tag and called(one.tag)) or language_of_block(one.code, None) for one in document.fences
        )

    def _text(self, file: Path) -> str:
        try:
            return read_text(file, root=self._workspace.root)
        except StudyError:
            return ""


def unaccounted(index: Index, found: Found, files: Mapping[str, Path]) -> tuple[Unplaced, ...]:
    """Of these files, those that `found` did not use and that no .gitignore leaves out."""
    accounts = _Accounts(index, found)
    reasons = ((path, accounts.reason_to_name(path, file)) for path, file in files.items())
    named = [Unplaced(path, reason) for path, reason in reasons if reason]
    ignored = index.workspace.history.ignored() if named else ()
    folders = tuple(path for path in ignored if path.endswith("/"))
    return tuple(
        one for one in named if nfc(one.path) not in ignored and not nfc(one.path).startswith(folders)
    )


def misnamed_programs(index: Index, unplaced: Iterable[Unplaced]) -> Iterator[Solution]:
    """Members' files that only their names keep from being read. They have no language and no code."""
    layout = index.workspace.settings.layout
    for file in unplaced:
        place = layout.place(file.path) or layout.place(f"{file.path}.txt")
        if (
            file.reason == _MISNAMED
            and place
            and (member := index.people.find(place.member or "") or place.member)
        ):
            yield Solution(file.path, language="", code="", member=member)


def files_in(index: Index, paths: Sequence[Path] = ()) -> dict[str, Path]:
    """In the folders among `paths`. With no paths, in the whole workspace."""
    workspace = index.workspace
    folders = [absolute(path) for path in paths if path.is_dir()] if paths else [workspace.root]
    files = {path: file for folder in folders for path, file in workspace.walk_all(folder, own_folders=True)}
    posts = (absolute(path) for path in paths if path.is_file() and is_markdown(path.name))
    return files | {workspace.relative(post): post for post in posts}
