"""What to run, and how it ended. Whether it was right is the judge's business."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

INPUT_FILE = "study-input"
OUTPUT_FILE = "study-output"
PROCESS_LIMIT = 64
# SIGHUP, SIGINT, SIGKILL and SIGTERM; a runtime that catches one exits with 128 more.
_KILLED = {status for signal in (1, 2, 9, 15) for status in (-signal, 128 + signal)}


@dataclass(frozen=True)
class Limits:
    cpu_s: float
    memory_mb: float
    output_bytes: int

    @property
    def wall_s(self) -> float:
        return 2 * self.cpu_s + 1


@dataclass(frozen=True)
class Command:
    argv: tuple[str, ...]
    limits: Limits
    stdin: bytes = b""
    env: Mapping[str, str] = field(default_factory=dict)
    readable: tuple[Path, ...] = ()
    writable: tuple[Path, ...] = ()
    discard_stdout: bool = False


class Ending(Enum):
    EXITED = auto()
    CPU = auto()
    WALL = auto()
    MEMORY = auto()
    OUTPUT = auto()
    PROCESSES = auto()


@dataclass(frozen=True)
class Usage:
    status: int
    cpu_s: float
    memory_kb: int


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    status: int
    cpu_s: float
    memory_kb: int
    output: bytes
    stderr: str

    @property
    def ok(self) -> bool:
        return self.ending is Ending.EXITED and self.status == 0

    @property
    def was_killed(self) -> bool:
        """By someone other than study. A compiler survives its own worker's death, and reports it."""
        is_failure = self.ending is Ending.EXITED and self.status != 0
        return is_failure and (self.status in _KILLED or "signal terminated program" in self.stderr)


@dataclass(frozen=True)
class Launch:
    """A command made concrete: its folder, whole environment, and the files behind its three streams."""

    command: Command
    folder: Path
    env: Mapping[str, str]
    streams: tuple[str, str, str]
    hidden: tuple[Path, ...]


class Supervisor(Protocol):
    """One platform's way to run one process tree at a time."""

    def start(self, launch: Launch) -> None: ...

    def wait(self, seconds: float) -> Usage | None:
        """The usage, once the program has ended and nothing that it started is left."""

    def pids(self) -> list[int]: ...

    def kill(self) -> None: ...

    def close(self) -> None: ...
