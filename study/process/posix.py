"""Linux and macOS: study's side of the conversation with a launcher."""

import contextlib
import math
import select
import subprocess
import sys
from pathlib import Path
from types import ModuleType

from study.errors import JudgeError
from study.files import MB
from study.process import launcher
from study.process.spec import Launch, Usage

STACK_BYTES = 256 * MB
_START = "import sys; sys.path.append(sys.argv[1]); from study.process.launcher import serve; serve()"


class PosixSupervisor:
    def __init__(self, system: ModuleType) -> None:
        self._system = system
        self._launcher = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _START, str(Path(__file__).parents[2])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        assert self._launcher.stdin and self._launcher.stdout
        self._requests, self._replies = self._launcher.stdin, self._launcher.stdout

    def start(self, launch: Launch) -> None:
        limits = launch.command.limits
        request = {
            "argv": list(launch.command.argv),
            "folder": str(launch.folder),
            "env": dict(launch.env),
            "streams": launch.streams,
            "abi": 0,
            "rlimits": {
                "RLIMIT_CORE": 0,
                "RLIMIT_CPU": math.ceil(limits.wall_s),
                "RLIMIT_FSIZE": limits.output_bytes + 1,
                "RLIMIT_STACK": STACK_BYTES,
                "RLIMIT_NPROC": self._system.task_ceiling(),
            },
        }
        launcher.send(self._requests.fileno(), request | self._system.confine(launch))

    def wait(self, seconds: float) -> Usage | None:
        if not select.select([self._replies], [], [], seconds)[0]:
            return None
        reply = launcher.receive(self._replies.fileno())
        if reply is None:
            raise JudgeError("the process that starts programs was killed", hint="Run the command again.")
        status, cpu_s, peak = reply
        return Usage(status, cpu_s, peak // self._system.PEAK_UNITS_PER_KB)

    def pids(self) -> list[int]:
        import psutil

        return [child.pid for child in psutil.Process(self._launcher.pid).children(recursive=True)]

    def kill(self) -> None:
        launcher.send(self._requests.fileno(), False)

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._requests.close()
        self._launcher.wait()
        self._replies.close()
