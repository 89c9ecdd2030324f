"""What to run, and how it ended. Whether it was right is the judge's business."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from study.messages import msg

INPUT_FILE = "study-input"
OUTPUT_FILE = "study-output"
PROCESS_LIMIT = 64

_SIGHUP, _SIGINT, _SIGKILL, _SIGTERM = 1, 2, 9, 15
_KILLING_SIGNALS = (_SIGHUP, _SIGINT, _SIGKILL, _SIGTERM)
# A runtime that catches a signal exits with its number and this much more.
_CAUGHT_SIGNAL_BASE = 128


class Protection(Enum):
    """What only some systems can hold a program to."""

    STRAYS_KILLED = msg("detached children are killed")
    NO_OUTSIDE_WRITES = msg("no writes outside the scratch folder")
    NO_PRIVATE_READS = msg("no reading of the home folder or the answers")
    NO_TCP = msg("no TCP")
    NO_SIGNALS = msg("no signals to other processes")


@dataclass(frozen=True)
class Limits:
    cpu_s: float
    memory_mb: float
    output_bytes: int

    @property
    def wall_s(self) -> float:
        """Long enough for a program that has only half a core, and starts slowly."""
        return 2 * self.cpu_s + 1


class Prints(Enum):
    """What becomes of standard output. A driver writes its result to a file of its own."""

    ARE_THE_OUTPUT = auto()
    ARE_DISCARDED = auto()
    ARE_KEPT_APART = auto()


@dataclass(frozen=True)
class Command:
    argv: tuple[str, ...]
    limits: Limits
    stdin: bytes = b""
    env: Mapping[str, str] = field(default_factory=dict)
    readable: tuple[Path, ...] = ()
    writable: tuple[Path, ...] = ()
    prints: Prints = Prints.ARE_THE_OUTPUT


class Ending(Enum):
    """The program ended by itself, or else the limit that it broke."""

    EXITED = auto()
    CPU = auto()
    WALL = auto()
    MEMORY = auto()
    OUTPUT = auto()
    PROCESSES = auto()


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    # The exit status, or the number of the signal that ended it, negated.
    status: int
    cpu_s: float
    memory_kb: int
    output: bytes
    stderr: str
    # Those that were kept apart.
    prints: str = field(default="", kw_only=True)

    @property
    def ok(self) -> bool:
        return self.ending is Ending.EXITED and self.status == 0

    @property
    def was_killed(self) -> bool:
        """By someone other than study."""
        if self.ending is not Ending.EXITED or self.ok:
            return False
        signal = -self.status if self.status < 0 else self.status - _CAUGHT_SIGNAL_BASE
        # A compiler survives its own worker's death, and reports it.
        lost_a_worker = "signal terminated program" in self.stderr
        return signal in _KILLING_SIGNALS or lost_a_worker
