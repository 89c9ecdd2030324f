"""Linux: which paths Landlock lets a command see."""

import functools
from pathlib import Path

from study.process import landlock
from study.process.spec import Launch

PEAK_UNITS_PER_KB = 1
_SYSTEM = "/bin /etc /gnu /lib /lib32 /lib64 /libx32 /nix /opt /proc /sbin /snap /sys /usr"
_DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")
_SPARE_TASKS = 1024

abi = functools.cache(landlock.version)


@functools.lru_cache(maxsize=256)
def _around(folder: Path, hidden: tuple[Path, ...]) -> list[tuple[str, int]]:
    """Rules to read a folder but not the hidden ones in it. Landlock can only allow, so name the rest."""
    if folder in hidden:
        return []
    if not any(secret.is_relative_to(folder) for secret in hidden):
        return [(str(folder), landlock.READ)]
    try:
        entries = [entry for entry in folder.iterdir() if not entry.is_symlink()]
    except OSError:
        return []
    return [(str(folder), landlock.LIST), *(rule for entry in entries for rule in _around(entry, hidden))]


@functools.lru_cache(maxsize=256)
def _read_rules(folders: tuple[Path, ...], hidden: tuple[Path, ...]) -> list[tuple[str, int]]:
    real = {folder.resolve() for folder in (*map(Path, _SYSTEM.split()), *folders)}
    return [rule for folder in real for rule in _around(folder, hidden)]


def confine(launch: Launch) -> dict[str, object]:
    writable = (launch.folder, *launch.command.writable, *launch.streams, *_DEVICES)
    rules = _read_rules(launch.command.readable, launch.hidden) + [
        (str(path), landlock.WRITE) for path in writable
    ]
    return {"abi": abi(), "rules": rules}


@functools.cache
def task_ceiling() -> int:
    """RLIMIT_NPROC counts all of a user's threads, so it is set above what already runs."""
    return int(Path("/proc/loadavg").read_text().split()[3].partition("/")[2]) + _SPARE_TASKS


def sweep(scratch: Path) -> None:
    """Nothing to do: the launcher adopts and kills every stray."""


def protections() -> dict[str, bool]:
    return {
        "detached children are killed": True,
        "no writes outside the scratch folder": abi() > 0,
        "no reading of the home folder or the answers": abi() > 0,
        "no TCP": abi() >= landlock.TCP_SINCE,
        "no signals to other processes": abi() >= landlock.SIGNALS_SINCE,
    }
