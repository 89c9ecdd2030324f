"""Which of a group's pages list its assigned problems."""

import posixpath
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from study import regions
from study.discovery.index import Index
from study.discovery.lists.listing import Listed, listed_on
from study.discovery.placement import SUBMISSIONS, is_readme
from study.discovery.weeks import week_in, week_of_path
from study.errors import StudyError
from study.files import nfc, read_text
from study.messages import msg
from study.workspace.marks import SETTINGS_FILE
from study.workspace.root import is_markdown


def _is_the_groups(index: Index, path: str) -> bool:
    """A README that is no member's and no problem's, or a page at the top of a week's folder."""
    *folders, name = nfc(path).split("/")
    entry = index.at(path)
    is_a_members = any(map(index.people.find, folders)) or (
        entry and entry.clues.place and entry.clues.place.member
    )
    if not is_markdown(name) or is_a_members or folders[:1] == [SUBMISSIONS]:
        return False
    if folders and week_in(folders[-1]):
        return not (entry and entry.match) or is_readme(name)
    if week_of_path(f"{posixpath.dirname(path)}/"):
        return False
    return entry is None and (is_readme(name) or not folders or week_of_path(name) is not None)


def _pages(index: Index) -> Iterator[tuple[str, Path]]:
    workspace = index.workspace
    named = workspace.settings.assigned_in
    if named is None:
        is_default = workspace.settings.layout.is_default
        everything = dict(workspace.walk(workspace.root)) if is_default else index.placement.files
        yield from ((path, file) for path, file in everything.items() if _is_the_groups(index, path))
    for pattern in named or ():
        files = [
            (path, file)
            for path, file in workspace.walk(workspace.root)
            if fnmatchcase(nfc(path), nfc(pattern))
        ]
        if not files:
            hint = msg("Write the path from the workspace's root, with its extension; * stands for any text.")
            missing = msg("`assigned_in` has {pattern!r}, which matches no file", pattern=pattern)
            raise StudyError(missing, path=SETTINGS_FILE, hint=hint)
        yield from files


def listed_in(index: Index) -> tuple[list[Listed], list[StudyError]]:
    """With an error for each page that cannot be opened."""
    listed: list[Listed] = []
    errors = []
    for path, file in _pages(index):
        try:
            text = regions.blanked(read_text(file, root=index.workspace.root))
        except StudyError as error:
            errors.append(StudyError(error.message, path=path, hint=error.hint))
            continue
        week = week_of_path(path)
        listed += listed_on(index, path, text, week[0] if week else None)
    return listed, errors
