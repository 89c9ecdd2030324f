"""Linux and macOS: study's side of the conversation with a launcher."""

import contextlib
import math
import select
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple, Protocol

from study.ceilings import STACK_BYTES
from study.errors import JudgeError
from study.messages import msg
from study.process import launcher
from study.process.platforms import Launch, Usage
from study.process.spec import Limits

_SERVE = "import sys; sys.path.append(sys.argv[1]); from study.process.launcher import serve; serve()"
_IMPORT_ROOT = Path(__file__).parent.parent.parent


class Confinement(NamedTuple):
    # A program to run the command through, with its arguments.
    wrapper: tuple[str, ...] = ()
    landlock_version: int = 0
    landlock_rules: tuple[tuple[str, int], ...] = ()


class PosixPlatform(Protocol):
    """Where Linux and macOS differ."""

    # The unit in which the system reports a process's peak memory.
    peak_units_per_kb: int

    def task_ceiling(self) -> int:
        """RLIMIT_NPROC counts all of a user's tasks, so it is set above what already runs."""

    def confine(self, launch: Launch) -> Confinement: ...


class PosixSupervisor:
    def __init__(self, platform: PosixPlatform) -> None:
        self._platform = platform
        self._launcher = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _SERVE, str(_IMPORT_ROOT)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        assert self._launcher.stdin and self._launcher.stdout
        self._requests = self._launcher.stdin
        self._replies = self._launcher.stdout

    def _rlimits(self, limits: Limits) -> dict[str, int]:
        return {
            "RLIMIT_CORE": 0,
            "RLIMIT_CPU": math.ceil(limits.wall_s),
            # One byte too many shows that the limit was broken.
            "RLIMIT_FSIZE": limits.output_bytes + 1,
            "RLIMIT_STACK": STACK_BYTES,
            "RLIMIT_NPROC": self._platform.task_ceiling(),
        }

    def start(self, launch: Launch) -> None:
        confinement = self._platform.confine(launch)
        request: launcher.Request = {
            "argv": [*confinement.wrapper, *launch.command.argv],
            "folder": str(launch.folder),
            "env": dict(launch.env),
            "stdin": launch.streams.stdin,
            "stdout": launch.streams.stdout,
            "stderr": launch.streams.stderr,
            "rlimits": self._rlimits(launch.command.limits),
            "landlock_version": confinement.landlock_version,
            "landlock_rules": list(confinement.landlock_rules),
        }
        launcher.send(self._requests.fileno(), request)

    def wait(self, seconds: float) -> Usage | None:
        has_replied, _, _ = select.select([self._replies], [], [], seconds)
        if not has_replied:
            return None
        reply: launcher.Reply | None = launcher.receive(self._replies.fileno())
        if reply is None:
            raise JudgeError(
                msg("the process that starts programs was killed"), hint=msg("Run the command again.")
            )
        memory_kb = reply["peak_memory"] // self._platform.peak_units_per_kb
        return Usage(reply["status"], reply["cpu_s"], memory_kb)

    def pids(self) -> list[int]:
        import psutil

        return [child.pid for child in psutil.Process(self._launcher.pid).children(recursive=True)]

    def kill(self) -> None:
        launcher.send(self._requests.fileno(), launcher.STOP)

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._requests.close()
        self._launcher.wait()
        self._replies.close()
