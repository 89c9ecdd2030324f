"""`study check --watch`: waiting for a save."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles

from study.discovery.problem_files import PROBLEMS
from study.workspace.marks import SETTINGS_FILE
from study.workspace.root import Workspace, absolute

# How long the first check waits for the watching to begin, and how soon Ctrl-C is seen.
_PAUSE_MS = 100


def _folders(workspace: Workspace, paths: Sequence[Path]) -> set[Path]:
    """Editors save by replacing a file, so it is a file's folder that is watched."""
    named = {path if path.is_dir() else path.parent for path in map(absolute, paths) if path.exists()}
    if not workspace.exists:
        return named or {workspace.root}
    return {workspace.root, *(folder for folder in named if not folder.is_relative_to(workspace.root))}


def saves(workspace: Workspace, paths: Sequence[Path]) -> Iterator[None]:
    """Yields at once, and then after each save of what a check reads, also one made during a check."""
    is_no_clutter = watchfiles.DefaultFilter()

    def matters(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        is_read = workspace.is_readable_kind(path.name) or path.name == SETTINGS_FILE
        return is_no_clutter(change, name) and (is_read or path.is_relative_to(workspace.root / PROBLEMS))

    batches = watchfiles.watch(
        *_folders(workspace, paths),
        watch_filter=matters,
        # A loose file may lie in the home folder, with everything else beneath it.
        recursive=workspace.exists or any(path.is_dir() for path in paths),
        rust_timeout=_PAUSE_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for number, changes in enumerate(batches):
        if changes or number == 0:
            yield
