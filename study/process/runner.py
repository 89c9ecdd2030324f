"""The one door through which study runs anything: fresh folder, clean environment, limits."""

import contextlib
import importlib
import itertools
import os
import queue
import shutil
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType

from study.errors import JudgeError
from study.files import MB
from study.process.spec import INPUT_FILE, OUTPUT_FILE, Command, Ending, Launch, Outcome, Supervisor
from study.process.watch import Interrupted, watch

_KEPT_VARIABLES = ("PATH", "PATHEXT", "SYSTEMROOT", "SYSTEMDRIVE", "COMSPEC", "DEVELOPER_DIR", "SDKROOT")
_EXCERPT = 32 * 1024


def this_system() -> ModuleType:
    name = {"linux": "linux", "win32": "windows"}.get(sys.platform, "macos")
    return importlib.import_module(f"study.process.{name}")


def _environment(command: Command, folder: Path) -> dict[str, str]:
    kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
    homes = dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP"), str(folder))
    return kept | homes | {"LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8", **command.env}


def _read(path: Path, limit: int, *, keep_end: bool = False) -> bytes:
    """A file that a program may have removed, or swapped for a link or a pipe."""
    if path.is_symlink() or not path.is_file():
        return b""
    size = path.stat().st_size
    with path.open("rb") as file:
        data = file.read(min(size, limit))
        if keep_end and size > limit:
            file.seek(max(limit, size - limit))
            data += file.read(limit)
    return data


class Runner:
    """Runs up to `jobs` commands at once, from any thread."""

    def __init__(self, jobs: int, hidden: Iterable[Path] = (), system: ModuleType | None = None) -> None:
        self._jobs, self._system = jobs, system or this_system()
        self._scratch = Path(tempfile.mkdtemp(prefix="study-")).resolve()
        self._hidden_roots = tuple(path.resolve() for path in hidden)
        self._hidden = (Path.home().resolve(), self._scratch, *self._hidden_roots)
        self._names = itertools.count()
        self._stopping, self._turn = threading.Event(), threading.Lock()
        self._idle: queue.LifoQueue[Supervisor | None] = queue.LifoQueue()
        for _ in range(jobs):
            self._idle.put(None)

    def hide(self, folder: Path) -> None:
        """Keep a folder unreadable, even if it lies in one that commands may read."""
        if not any(folder.resolve().is_relative_to(secret) for secret in self._hidden_roots):
            self._hidden += (folder.resolve(),)

    def new_folder(self) -> Path:
        folder = self._scratch / str(next(self._names))
        folder.mkdir()
        return folder

    def run(self, command: Command, folder: Path | None = None, *, alone: bool = False) -> Outcome:
        """Run in `folder`, or else in a new one. With `alone`, nothing else runs meanwhile."""
        outcome = self._run_once(command, folder, alone)
        # A user or the system may have done it. A program that kills itself does so again.
        return self._run_once(command, folder, alone=True) if outcome.was_killed else outcome

    def _run_once(self, command: Command, folder: Path | None, alone: bool) -> Outcome:
        with self._supervisor(self._jobs if alone else 1) as supervisor:
            place = folder or self.new_folder()
            try:
                outcome = self._run_in(place, command, supervisor)
                if not outcome.ok and outcome.ending is not Ending.OUTPUT:
                    self.require_disk_space()
                return outcome
            finally:
                if folder is None:
                    shutil.rmtree(place, ignore_errors=True)

    def require_disk_space(self) -> None:
        """Programs fail in any manner on a full disk, and none of it is their fault."""
        if shutil.disk_usage(self._scratch).free < MB:
            raise JudgeError("the disk with the temporary folder is full", hint="Free some space.")

    def _run_in(self, folder: Path, command: Command, supervisor: Supervisor) -> Outcome:
        stdin, stdout, stderr = folder / INPUT_FILE, folder / "study-stdout", folder / "study-stderr"
        for path, content in ((stdin, command.stdin), (stdout, b""), (stderr, b"")):
            path.write_bytes(content)
        streams = (str(stdin), os.devnull if command.discard_stdout else str(stdout), str(stderr))
        launch = Launch(command, folder, _environment(command, folder), streams, self._hidden)
        ending, usage = watch(supervisor, launch, self._stopping)
        result = folder / OUTPUT_FILE
        if result.is_file() and result.stat().st_size > command.limits.output_bytes:
            ending = Ending.OUTPUT
        limit = command.limits.output_bytes if ending is Ending.EXITED else _EXCERPT
        output = _read(result, limit) or _read(stdout, limit)
        if sys.platform == "win32":
            output = output.replace(b"\r\n", b"\n")  # The runtime adds the CR, not the program.
        errors = _read(stderr, _EXCERPT, keep_end=True).decode(errors="replace").replace("\r\n", "\n")
        return Outcome(ending, usage.status, usage.cpu_s, usage.memory_kb, output, errors)

    @contextlib.contextmanager
    def _supervisor(self, slots: int) -> Iterator[Supervisor]:
        with self._turn:
            taken = [self._idle.get() for _ in range(slots)]
        supervisor = taken.pop(0)
        try:
            if self._stopping.is_set():
                raise Interrupted
            supervisor = supervisor or self._new_supervisor()
            yield supervisor
        except BaseException:
            if supervisor:
                supervisor.close()
            supervisor = None
            raise
        finally:
            for slot in (*taken, supervisor):
                self._idle.put(slot)

    def _new_supervisor(self) -> Supervisor:
        if sys.platform == "win32":
            from study.process.windows import WindowsSupervisor

            return WindowsSupervisor()
        from study.process.posix import PosixSupervisor

        return PosixSupervisor(self._system)

    def stop(self) -> None:
        """Make every run, now and later, raise Interrupted."""
        self._stopping.set()

    def close(self) -> None:
        self.stop()
        with self._turn:
            for supervisor in [self._idle.get() for _ in range(self._jobs)]:
                if supervisor:
                    supervisor.close()
                self._idle.put(None)
        self._system.sweep(self._scratch)
        shutil.rmtree(self._scratch, ignore_errors=True)
