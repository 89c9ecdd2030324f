"""Where a template's file is: the workspace's own, or else the built-in one."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from study import files
from study.languages.registry import starter_folders
from study.workspace.root import Workspace

STARTER_KINDS = ("program", "function", "class")
_STARTERS = "starters/"


class TemplateFile(NamedTuple):
    path: Path
    # A link may not leave this folder.
    root: Path

    def read(self) -> str:
        return files.read_text(self.path, root=self.root)


def _candidates(workspace: Workspace, name: str, locale: str) -> Iterator[TemplateFile]:
    stem, _, extension = name.rpartition(".")
    file_names = (f"{stem}.{locale}.{extension}.j2", f"{name}.j2")
    roots = [workspace.root, files.BUILTIN] if workspace.exists else [files.BUILTIN]
    for root in roots:
        for file_name in file_names:
            yield TemplateFile(root / "templates" / file_name, root)
    if name.startswith(_STARTERS):
        for folder in starter_folders():
            for file_name in file_names:
                yield TemplateFile(folder / file_name.removeprefix(_STARTERS), folder)


def find_template(workspace: Workspace, name: str, locale: str) -> TemplateFile | None:
    """`writeup.md` is in writeup.ko.md.j2 or in writeup.md.j2."""
    return next((file for file in _candidates(workspace, name, locale) if file.path.is_file()), None)


def own_starters(workspace: Workspace) -> dict[str, str]:
    """The text of each that the group has put in place of a built-in one."""
    paths = sorted((workspace.root / "templates" / _STARTERS).glob("*.j2"))
    return {path.name: TemplateFile(path, workspace.root).read() for path in paths if path.is_file()}


def starter_name(kind: str, extension: str) -> str:
    return f"{_STARTERS}{kind}{extension}"
