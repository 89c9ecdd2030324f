"""macOS: a sandbox-exec profile around each command, where the system allows one."""

import contextlib
import functools
import json
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from study.process.platforms import Launch, Supervisor
from study.process.posix import Confinement, PosixSupervisor
from study.process.spec import Protection

SANDBOX = "/usr/bin/sandbox-exec"
_SPARE_TASKS = 256
_TRIAL_TIMEOUT_S = 10
# Apple's compiler stubs keep a lookup cache in the user's temporary folder.
_COMPILER_CACHE = '(regex #"/xcrun_db[^/]*$")'


class _ReadRule(NamedTuple):
    action: Literal["allow", "deny"]
    folder: Path


def _subpath(path: Path | str) -> str:
    return f"(subpath {json.dumps(str(Path(path).resolve()), ensure_ascii=False)})"


def profile(writable: Iterable[Path | str], readable: Iterable[Path], hidden: Iterable[Path]) -> str:
    denied = [_ReadRule("deny", folder) for folder in hidden]
    allowed = [_ReadRule("allow", folder.resolve()) for folder in readable]
    # The last rule that matches a path wins, so they go from the outer folders inwards.
    reads = sorted(denied + allowed, key=lambda rule: len(rule.folder.parts))
    writes = " ".join(map(_subpath, [*writable, "/dev"]))
    return "\n".join(
        [
            "(version 1) (allow default) (deny network*) (deny file-write*)",
            "(deny signal) (allow signal (target same-sandbox))",
            *(f"({rule.action} file-read-data {_subpath(rule.folder)})" for rule in reads),
            f"(allow file-read-data file-write* {writes} {_COMPILER_CACHE})",
        ]
    )


@functools.cache
def can_sandbox() -> bool:
    trial = [SANDBOX, "-p", profile(writable=[], readable=[], hidden=[Path.home()]), "/usr/bin/true"]
    try:
        return subprocess.run(trial, capture_output=True, timeout=_TRIAL_TIMEOUT_S, cwd="/").returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


@functools.cache
def _tasks_at_start() -> int:
    import psutil

    return len(psutil.pids())


class MacOS:
    peak_units_per_kb = 1024

    def new_supervisor(self) -> Supervisor:
        return PosixSupervisor(self)

    def task_ceiling(self) -> int:
        return _tasks_at_start() + _SPARE_TASKS

    def confine(self, launch: Launch) -> Confinement:
        if not can_sandbox():
            return Confinement()
        rules = profile(launch.writable, launch.command.readable, launch.hidden)
        return Confinement(wrapper=(SANDBOX, "-p", rules))

    def kill_strays(self, scratch: Path) -> None:
        """macOS cannot adopt orphans. A stray is known by the scratch folder that is its HOME."""
        import psutil

        for process in psutil.process_iter():
            # psutil 7.2.2 raises SystemError for a process whose environment macOS withholds.
            with contextlib.suppress(psutil.Error, OSError, SystemError):
                if Path(process.environ().get("HOME", "")).is_relative_to(scratch):
                    process.kill()

    def protections(self) -> dict[Protection, bool]:
        return {
            Protection.STRAYS_KILLED: True,
            Protection.NO_OUTSIDE_WRITES: can_sandbox(),
            Protection.NO_PRIVATE_READS: can_sandbox(),
            Protection.NO_TCP: can_sandbox(),
            Protection.NO_SIGNALS: can_sandbox(),
        }
