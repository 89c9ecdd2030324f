"""Keeping a language's shortcut, once a machine has shown that it keeps building such programs."""

import itertools
import shutil
from pathlib import Path

from study import files
from study.cache import digest
from study.judge.session import Session
from study.languages.adapter import Shortcut
from study.languages.toolchain import Toolchain
from study.process.spec import Command, Limits

# One takes seconds and up to 100 MB to make, which a single visit never earns back.
_VISITS_BEFORE_MAKING = 2
# A command is one visit, or several if it builds as much as a report does.
_BUILDS_IN_A_VISIT = 4
_LIMITS = Limits(cpu_s=120, memory_mb=4096, output_bytes=1024 * files.MB)


def folder_with(session: Session, toolchain: Toolchain, shortcut: Shortcut) -> Path | None:
    """If it is kept, or should now be."""
    if not session.cache.enabled:
        return None
    folder = session.cache.folder / "shortcuts" / digest(toolchain.fingerprint, shortcut.making)
    builds_so_far = next(session.once(("builds", folder), itertools.count))
    visit = (folder, builds_so_far // _BUILDS_IN_A_VISIT)
    is_there = session.once(visit, lambda: _find_or_make(session, toolchain, shortcut, folder))
    return folder if is_there else None


def _find_or_make(session: Session, toolchain: Toolchain, shortcut: Shortcut, folder: Path) -> bool:
    kept = folder / shortcut.path
    try:
        if kept.exists():
            return True
        kept.parent.mkdir(parents=True, exist_ok=True)
        earlier_uses = _count_use(folder / "uses")
        # After a failure, wait for as many uses again.
        if earlier_uses and earlier_uses % _VISITS_BEFORE_MAKING == 0:
            _make(session, toolchain, shortcut, kept)
        return kept.exists()
    except OSError:
        return False  # The cache cannot be written, or another command is making the file.


def _count_use(tally: Path) -> int:
    """How many came before this one. A byte is added for each, which needs no lock."""
    with tally.open("ab") as file:
        earlier_uses = file.tell()
        file.write(b".")
    return earlier_uses


def _make(session: Session, toolchain: Toolchain, shortcut: Shortcut, kept: Path) -> None:
    import filelock

    scratch = session.runner.new_folder()
    (scratch / shortcut.source_name).write_text(shortcut.source, encoding="utf-8")
    argv = toolchain.argv(
        shortcut.making, source=shortcut.source_name, program=kept.name, folder=str(scratch)
    )
    making = Command(argv, _LIMITS, env=dict(toolchain.env), readable=toolchain.readable)
    with filelock.FileLock(kept.with_suffix(".lock"), timeout=0):
        if session.runner.run(making, scratch).ok:
            # No compiler may see it half copied. Its mode stays behind, as a JVM's archive is read-only.
            arriving = kept.with_suffix(".tmp")
            shutil.copyfile(scratch / kept.name, arriving)
            arriving.replace(kept)
