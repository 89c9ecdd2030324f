"""The one door through which study runs anything: fresh folder, clean environment, limits."""

import contextlib
import itertools
import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path

from study.errors import JudgeError
from study.files import MB
from study.messages import msg
from study.process.platforms import Launch, Platform
from study.process.pool import SupervisorPool
from study.process.spec import Command, Ending, Outcome, Protection
from study.process.streams import collect_outcome, create_streams
from study.process.watch import watch

_KEPT_VARIABLES = (
    "PATH", "PATHEXT", "SYSTEMROOT", "SYSTEMDRIVE", "COMSPEC", "DEVELOPER_DIR", "SDKROOT",
    # rustc finds Microsoft's linker through these.
    "PROGRAMDATA", "PROGRAMFILES", "PROGRAMFILES(X86)",
)  # fmt: skip
_FOLDER_VARIABLES = ("HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP")
_UTF8_LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
_LEAST_FREE_BYTES = 1 * MB


def this_system() -> Platform:
    if sys.platform == "win32":
        from study.process.windows import Windows

        return Windows()
    if sys.platform == "linux":
        from study.process.linux import Linux

        return Linux()
    from study.process.macos import MacOS

    return MacOS()


def _environment(command: Command, folder: Path) -> dict[str, str]:
    kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
    folders = dict.fromkeys(_FOLDER_VARIABLES, str(folder))
    return {**kept, **folders, "LC_ALL": _UTF8_LOCALE, **command.env}


def _new_scratch() -> Path:
    """With an ASCII path if one can be had: MinGW fails in a TEMP that holds a Korean user name."""
    for parent in (tempfile.gettempdir(), os.environ.get("PUBLIC"), os.environ.get("PROGRAMDATA"), "/tmp"):
        if parent and os.path.realpath(parent).isascii():
            with contextlib.suppress(OSError):
                return Path(tempfile.mkdtemp(prefix="study-", dir=parent)).resolve()
    return Path(tempfile.mkdtemp(prefix="study-")).resolve()


class Runner:
    """Runs up to `jobs` commands at once, from any thread.

    Once `stopping` is set, every run, under way or later, raises Interrupted.
    """

    def __init__(
        self,
        jobs: int,
        hidden: Iterable[Path] = (),
        *,
        platform: Platform | None = None,
        stopping: threading.Event | None = None,
    ) -> None:
        self._platform = platform or this_system()
        self._stopping = stopping or threading.Event()
        self._pool = SupervisorPool(self._platform, jobs, self._stopping)
        self._scratch = _new_scratch()
        self._folder_numbers = itertools.count()
        self._hidden_roots = tuple(folder.resolve() for folder in hidden)
        self._hidden = (Path.home().resolve(), self._scratch, *self._hidden_roots)

    @property
    def is_confined(self) -> bool:
        return self._platform.protections()[Protection.NO_OUTSIDE_WRITES]

    def hide(self, folder: Path) -> None:
        """Keep a folder unreadable, even if it lies in one that commands may read."""
        folder = folder.resolve()
        if not any(folder.is_relative_to(root) for root in self._hidden_roots):
            self._hidden += (folder,)

    def new_folder(self) -> Path:
        """A folder that lasts until the runner closes."""
        folder = self._scratch / str(next(self._folder_numbers))
        folder.mkdir()
        return folder

    @contextlib.contextmanager
    def temporary_folder(self) -> Iterator[Path]:
        folder = self.new_folder()
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def run(self, command: Command, folder: Path | None = None, *, alone: bool = False) -> Outcome:
        """Run in `folder`, or else in a new one. With `alone`, nothing else runs meanwhile."""
        outcome = self._run_once(command, folder, alone=alone)
        if outcome.was_killed:
            # A user or the system may have done it. A program that kills itself does so again.
            return self._run_once(command, folder, alone=True)
        return outcome

    def _run_once(self, command: Command, folder: Path | None, *, alone: bool) -> Outcome:
        chosen_folder = contextlib.nullcontext(folder) if folder else self.temporary_folder()
        with self._pool.borrow(alone=alone) as supervisor, chosen_folder as folder:
            streams = create_streams(folder, command)
            launch = Launch(command, folder, _environment(command, folder), streams, self._hidden)
            outcome = collect_outcome(launch, watch(supervisor, launch, self._stopping))
            if not outcome.ok and outcome.ending is not Ending.OUTPUT:
                self.require_disk_space()
            return outcome

    def require_disk_space(self) -> None:
        """Programs fail in any manner on a full disk, and none of it is their fault."""
        if shutil.disk_usage(self._scratch).free < _LEAST_FREE_BYTES:
            raise JudgeError(msg("the disk with the temporary folder is full"), hint=msg("Free some space."))

    def close(self) -> None:
        self._stopping.set()
        self._pool.close()
        self._platform.kill_strays(self._scratch)
        shutil.rmtree(self._scratch, ignore_errors=True)
