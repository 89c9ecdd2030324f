"""Filling in the marked region of a group's README, and leaving every other byte of it as it is."""

from pathlib import Path

from study import files, regions
from study.discovery.placement import is_readme
from study.errors import StudyError
from study.messages import msg
from study.workspace.root import Workspace


def marked_readme(workspace: Workspace) -> Path | None:
    readmes = (path for path in sorted(workspace.root.iterdir()) if is_readme(path.name) and path.is_file())
    for path in readmes:
        if regions.marks_in(files.read_text(path, root=workspace.root).split("\n")):
            return path
    return None


def _lines_of(path: Path) -> list[str]:
    """With their own line ends, but for the last LF."""
    try:
        return path.read_bytes().decode().split("\n")
    except UnicodeDecodeError:
        raise StudyError(
            msg("is not UTF-8, so its grid is not filled in"), path=path, hint=msg("Save it as UTF-8.")
        ) from None


def fill_region(path: Path, text: str) -> None:
    lines = _lines_of(path)
    marks = regions.marks_in(lines)
    region = regions.region_of(marks)
    if not region:
        raise StudyError(
            msg("the grid's marks are no single pair, so it is not filled in"),
            path=path,
            line=marks[-1].position + 1 if marks else None,
            hint=msg(
                "Write {opening} and, on a later line, {closing}.",
                opening=regions.OPENING,
                closing=regions.CLOSING,
            ),
        )
    line_end = "\r" if lines[region.start - 1].endswith("\r") else ""
    filled = [line + line_end for line in ["", *text.strip().split("\n"), ""]]
    if lines[region] != filled:
        lines[region] = filled
        files.replace(path.resolve(), "\n".join(lines))
