"""A workspace: its root folder and the things that every command reads from it."""

import fnmatch
import functools
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from study.catalog import library
from study.catalog.catalog import Catalog, folder_named
from study.errors import StudyError
from study.files import nfc, relative_path
from study.messages import msg
from study.workspace.history import History
from study.workspace.locales import system_locale
from study.workspace.marks import find_root
from study.workspace.settings import Settings, read_settings

_NEVER_WALKED = ("node_modules", "__pycache__", "venv")
_OWN_FOLDERS = ("problems", "reports", "templates")
# A group may have kept its solutions in problems/ before study put anything there.
_PROBLEMS_OWN_FILE = re.compile(
    r"problems/[^/]+/((generate|checker|traps|reference|statement)\.|validator/).*"
)


def absolute(path: Path) -> Path:
    """With its folders resolved, but not the file itself: a link must still be seen as one."""
    return path.resolve() if path.is_dir() else path.parent.resolve() / path.name


def is_markdown(name: str) -> bool:
    return name.lower().endswith((".md", ".markdown"))


def root_around(paths: Sequence[Path] = ()) -> Path | None:
    """The root of the first path's workspace, or else of the current folder's."""
    if paths and (root := find_root(absolute(paths[0]))):
        return root
    return find_root(Path.cwd().resolve())


class Workspace:
    def __init__(
        self,
        root: Path,
        settings: Settings | None = None,
        *,
        exists: bool = True,
        problem_folder: Path | None = None,
    ) -> None:
        self.root = root
        self.exists = exists
        self.settings = settings or read_settings(root)
        self.languages = self.settings.languages
        self.problems = Catalog(root, problem_folder, uses_library=self.settings.library)

    @classmethod
    def around(cls, paths: Sequence[Path] = (), problem: str | None = None) -> "Workspace":
        """Outside any workspace, a stand-in for loose files. A `problem` folder joins the catalog."""
        folder = folder_named(problem)
        if root := root_around(paths):
            return cls(root, problem_folder=folder)
        return cls(Path.cwd().resolve(), Settings(system_locale()), exists=False, problem_folder=folder)

    def require_existing(self) -> None:
        if not self.exists:
            raise StudyError(
                msg("this folder is not in a study workspace"), hint=msg("Run `study init` here first.")
            )

    @functools.cached_property
    def history(self) -> History:
        return History(self.root)

    def relative(self, path: Path) -> str:
        """How a path is shown: from the root if it is inside, and else from the current folder."""
        start = self.root if path.is_relative_to(self.root) else Path.cwd()
        return relative_path(path, start)

    def walk(self, folder: Path) -> Iterator[tuple[str, Path]]:
        """Source and markdown files, with their shown paths."""
        return ((path, file) for path, file in self.walk_all(folder) if self.is_readable_kind(path))

    def walk_all(self, folder: Path, *, own_folders: bool = False) -> Iterator[tuple[str, Path]]:
        """Files of any kind that are not ignored. A link to a folder is given as a file, and not followed.

        `own_folders` are problems/, reports/ and templates/.
        """
        for current, folders, names in os.walk(folder):
            prefix = f"{self.relative(Path(current))}/".removeprefix("./")
            is_root = Path(current) == self.root
            walked = (
                name for name in folders if self._is_walked(name, is_at_root=is_root, own_folders=own_folders)
            )
            folders[:] = sorted(name for name in walked if not self._is_ignored_whole(prefix + name))
            links = [name for name in folders if os.path.islink(os.path.join(current, name))]
            for name in sorted(names + links):
                if not self._is_ignored(prefix, name):
                    yield prefix + name, Path(current, name)

    def _is_walked(self, folder: str, *, is_at_root: bool, own_folders: bool) -> bool:
        """A layout may name one that is otherwise left out, such as `.archive`."""
        if is_at_root and folder in self.settings.layout.top_folders:
            return True
        if is_at_root and folder in _OWN_FOLDERS:
            return own_folders and self.root / folder != library.FOLDER
        return not (folder.startswith(".") or folder in _NEVER_WALKED)

    def _is_ignored_whole(self, folder: str) -> bool:
        globs = (glob for glob in self.settings.ignore if glob.endswith("*"))
        return any(fnmatch.fnmatch(nfc(f"{folder}/"), glob) for glob in globs)

    def is_readable_kind(self, name: str) -> bool:
        return is_markdown(name) or self.languages.of_file(name) is not None

    def _is_ignored(self, prefix: str, name: str) -> bool:
        path = nfc(prefix + name)
        if name.startswith(".") or (self._shares_problems_folder and _PROBLEMS_OWN_FILE.fullmatch(path)):
            return True
        return any(fnmatch.fnmatch(path, glob) for glob in self.settings.ignore)

    @functools.cached_property
    def _shares_problems_folder(self) -> bool:
        return "problems" in self.settings.layout.top_folders
