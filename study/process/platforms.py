"""What the runner asks of an operating system."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from study.process.spec import Command, Protection


class Streams(NamedTuple):
    """The files behind a program's standard streams."""

    stdin: str
    stdout: str
    stderr: str


@dataclass(frozen=True)
class Launch:
    """A command made concrete: its folder, its whole environment, and the folders that it must not read."""

    command: Command
    folder: Path
    env: Mapping[str, str]
    streams: Streams
    hidden: tuple[Path, ...]

    @property
    def writable(self) -> tuple[Path | str, ...]:
        return (self.folder, *self.command.writable, *self.streams)


class Usage(NamedTuple):
    status: int
    cpu_s: float
    memory_kb: int


class Supervisor(Protocol):
    """Runs one process tree at a time."""

    def start(self, launch: Launch) -> None: ...

    def wait(self, seconds: float) -> Usage | None:
        """The usage, once the program has ended and nothing that it started is left."""

    def pids(self) -> list[int]: ...

    def kill(self) -> None: ...

    def close(self) -> None: ...


class Platform(Protocol):
    def new_supervisor(self) -> Supervisor: ...

    def kill_strays(self, scratch: Path) -> None:
        """End whatever is left of the programs that ran under this scratch folder."""

    def protections(self) -> dict[Protection, bool]:
        """Which of them hold on this machine."""
