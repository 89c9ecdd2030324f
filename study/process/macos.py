"""macOS: a sandbox-exec profile around each command, where the system allows one."""

import contextlib
import functools
import json
import subprocess
from collections.abc import Iterable
from pathlib import Path

from study.process.spec import Launch

PEAK_UNITS_PER_KB = 1024
SANDBOX = "/usr/bin/sandbox-exec"
_SPARE_TASKS = 256
# Apple's compiler stubs keep a lookup cache in the user's temporary folder.
_COMPILER_CACHE = '(regex #"/xcrun_db[^/]*$")'


def _subpaths(paths: Iterable[Path | str]) -> str:
    return " ".join(f"(subpath {json.dumps(str(Path(p).resolve()), ensure_ascii=False)})" for p in paths)


def profile(writable: Iterable[Path | str], readable: Iterable[Path], hidden: Iterable[Path]) -> str:
    """The last rule that matches a path wins, so reads are ordered from the outer folders inwards."""
    reads = [("deny", path) for path in hidden] + [("allow", path.resolve()) for path in readable]
    reads.sort(key=lambda rule: len(rule[1].parts))
    return "\n".join(
        [
            "(version 1) (allow default) (deny network*) (deny file-write*)",
            *(f"({action} file-read-data {_subpaths([path])})" for action, path in reads),
            f"(allow file-read-data file-write* {_subpaths([*writable, '/dev'])} {_COMPILER_CACHE})",
        ]
    )


@functools.cache
def can_sandbox() -> bool:
    trial = [SANDBOX, "-p", profile([], [], [Path.home()]), "/usr/bin/true"]
    try:
        return subprocess.run(trial, capture_output=True, timeout=10, cwd="/").returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def confine(launch: Launch) -> dict[str, object]:
    if not can_sandbox():
        return {}
    command = launch.command
    rules = profile([launch.folder, *command.writable, *launch.streams], command.readable, launch.hidden)
    return {"argv": [SANDBOX, "-p", rules, *command.argv]}


@functools.cache
def task_ceiling() -> int:
    import psutil

    return len(psutil.pids()) + _SPARE_TASKS


def sweep(scratch: Path) -> None:
    """macOS cannot adopt orphans. A stray is known by the scratch folder that is its HOME."""
    import psutil

    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):
            if Path(process.environ().get("HOME", "")).is_relative_to(scratch):
                process.kill()


def protections() -> dict[str, bool]:
    return {
        "detached children are killed": True,
        "no writes outside the scratch folder": can_sandbox(),
        "no reading of the home folder or the answers": can_sandbox(),
        "no TCP": can_sandbox(),
        "no signals to other processes": False,
    }
