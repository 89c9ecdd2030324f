"""The files in a program's folder that hold its input, and catch what it prints."""

import os
import sys
from pathlib import Path

from study.process.platforms import Launch, Streams
from study.process.spec import INPUT_FILE, OUTPUT_FILE, Command, Ending, Outcome, Prints
from study.process.watch import Watched

_STDOUT_FILE = "study-stdout"
_STDERR_FILE = "study-stderr"
# Enough of a text that is only shown, and never compared.
_EXCERPT_BYTES = 32 * 1024


def create_streams(folder: Path, command: Command) -> Streams:
    stdin, stdout, stderr = (folder / name for name in (INPUT_FILE, _STDOUT_FILE, _STDERR_FILE))
    stdin.write_bytes(command.stdin)
    stdout.write_bytes(b"")
    stderr.write_bytes(b"")
    is_discarded = command.prints is Prints.ARE_DISCARDED
    return Streams(str(stdin), os.devnull if is_discarded else str(stdout), str(stderr))


def _read(path: Path, limit: int, *, with_end: bool = False) -> bytes:
    """The start of a file that a program may have removed, or swapped for a link or a pipe."""
    if path.is_symlink() or not path.is_file():
        return b""
    size = path.stat().st_size
    with path.open("rb") as file:
        data = file.read(min(size, limit))
        if with_end and size > limit:
            file.seek(max(limit, size - limit))
            data += file.read(limit)
    return data


def as_output(data: bytes) -> bytes:
    if sys.platform == "win32":
        return data.replace(b"\r\n", b"\n")  # The runtime adds the CR, not the program.
    return data


def as_text(data: bytes) -> str:
    return data.decode(errors="replace").replace("\r\n", "\n")


def _read_output(launch: Launch, limit: int) -> bytes:
    output = _read(launch.folder / OUTPUT_FILE, limit)
    if not output and launch.command.prints is Prints.ARE_THE_OUTPUT:
        output = _read(launch.folder / _STDOUT_FILE, limit)
    return as_output(output)


def _read_excerpt(path: Path) -> str:
    return as_text(_read(path, _EXCERPT_BYTES, with_end=True))


def _is_larger(path: Path, limit: int) -> bool:
    return path.is_file() and path.stat().st_size > limit


def collect_outcome(launch: Launch, watched: Watched) -> Outcome:
    output_limit = launch.command.limits.output_bytes
    ending = Ending.OUTPUT if _is_larger(launch.folder / OUTPUT_FILE, output_limit) else watched.ending
    keeps_prints = launch.command.prints is Prints.ARE_KEPT_APART
    return Outcome(
        ending=ending,
        status=watched.usage.status,
        cpu_s=watched.usage.cpu_s,
        memory_kb=watched.usage.memory_kb,
        output=_read_output(launch, output_limit if ending is Ending.EXITED else _EXCERPT_BYTES),
        stderr=_read_excerpt(launch.folder / _STDERR_FILE),
        prints=_read_excerpt(launch.folder / _STDOUT_FILE) if keeps_prints else "",
    )
