"""A workspace's files, sorted by what its layout makes of them."""

import functools
import posixpath
import re
from pathlib import Path

from study.catalog.links import Link, find_link
from study.discovery.signatures import place_all
from study.errors import StudyError
from study.files import nfc, read_text
from study.workspace.layout import Place
from study.workspace.root import Workspace, is_markdown

SUBMISSIONS = "submissions"
NOT_SOLUTIONS = ("/conftest.py", "/__init__.py")
# A link further down a README is more often a "see also".
_OPENING_CHARACTERS = 2000
_SEE_ALSO = re.compile(
    r"(?:similar|related) (?:\w+ )?(?:question|problem)|see also|(?:비슷한|유사|관련) ?문제", re.IGNORECASE
)


def is_readme(path: str) -> bool:
    return posixpath.basename(path).lower() == "readme.md"


def _place_in_package(path: str) -> Place | None:
    """Sources in a package folder, such as src/Main.java, still belong to the submission."""
    match nfc(path).split("/"):
        case [_, member, problem, _, _, *_] if not is_markdown(path):
            return Place(member, problem, "", own_folder=True)
    return None


def _walk(workspace: Workspace) -> dict[str, Path]:
    top = workspace.root / SUBMISSIONS if workspace.settings.layout.is_default else workspace.root
    if not workspace.exists or top.is_symlink():
        return {}
    return dict(workspace.walk_all(top))


class Placement:
    def __init__(self, workspace: Workspace) -> None:
        self._root = workspace.root
        self._layout = workspace.settings.layout
        self.all_files = _walk(workspace)
        self.files = {path: file for path, file in self.all_files.items() if workspace.is_readable_kind(path)}
        self.readme_by_folder = {posixpath.dirname(path): path for path in self.files if is_readme(path)}
        fitted = place_all(self._layout, self.files, workspace.history)
        self.places = {path: place for path in self.files if (place := self._place(path, fitted[path]))}
        # Every solution in a problem's folder asks for the same README's.
        self.opening_link = functools.cache(self._find_opening_link)

    @functools.cached_property
    def _outside(self) -> list[str]:
        return [path for path in self.files if path not in self.places and not is_markdown(path)]

    @property
    def strays(self) -> list[str]:
        """Under submissions/, a source file with no problem folder is still somebody's solution."""
        outside = self._outside if self._layout.is_default else []
        return [path for path in outside if not path.endswith(NOT_SOLUTIONS)]

    def text(self, path: str) -> str:
        """For looking for clues. Whoever reads the file as a submission reports what is wrong with it."""
        try:
            return read_text(self.files[path], root=self._root)
        except StudyError:
            return ""

    def _find_opening_link(self, path: str) -> Link | None:
        return find_link(_SEE_ALSO.split(self.text(path)[:_OPENING_CHARACTERS])[0])

    def _place(self, path: str, place: Place | None) -> Place | None:
        if not place:
            return _place_in_package(path) if self._layout.is_default else None
        if is_markdown(path) and not self._is_writeup_there(path, place):
            return None
        return place

    def _is_writeup_there(self, path: str, place: Place) -> bool:
        """In a submission's own folder the README is the write-up. In a shared folder it never is."""
        if place.own_folder:
            return is_readme(path) or posixpath.dirname(path) not in self.readme_by_folder
        return not is_readme(path)
