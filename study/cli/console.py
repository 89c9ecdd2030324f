"""Results to stdout; progress and complaints to stderr. Messages are put into the user's language here."""

import contextlib
import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TextIO

from study.errors import StudyError
from study.messages import ENGLISH, Message, msg
from study.reporting import columns
from study.reporting.escaping import one_line
from study.reporting.terminal import LEVELS

_LONGEST_LINE = 1000
_locale = ENGLISH


def speak(locale: str) -> None:
    global _locale
    _locale = locale


def translate(message: Message) -> str:
    return message.render(_locale)


def prepare_streams() -> None:
    """A console that lacks a character shows a question mark, and does not stop the command."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _shows_colour(stream: TextIO) -> bool:
    is_old_windows_console = (
        sys.platform == "win32" and not {"WT_SESSION", "TERM_PROGRAM"} & os.environ.keys()
    )
    return stream.isatty() and not is_old_windows_console and not os.environ.get("NO_COLOR")


def _write(text: Message | str, stream: TextIO) -> None:
    """Text is safe to print already. A message may hold a member's words, so it is kept to one plain line."""
    if isinstance(text, Message):
        text = one_line(translate(text), _LONGEST_LINE)
    print(text if _shows_colour(stream) else columns.unstyled(text), file=stream, flush=True)


def say(text: Message | str = "") -> None:
    _write(text, sys.stdout)


def say_aside(text: Message | str) -> None:
    _write(text, sys.stderr)


def clear() -> None:
    if _shows_colour(sys.stdout):
        print("\x1b[2J\x1b[H", end="", flush=True)


def say_table(header: Sequence[Message], rows: Sequence[Sequence[object]]) -> None:
    say(columns.table(header, rows, _locale))


def say_written(files: dict[str, bool]) -> None:
    for path, is_new in files.items():
        say(msg("Created {path}", path=path) if is_new else msg("Kept {path} as it is", path=path))


def can_ask() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()


def ask_number(question: Message, most: int) -> int:
    """From 1 to `most`. No answer is 1."""
    while True:
        print(translate(question), end=" ", file=sys.stderr, flush=True)
        answer = sys.stdin.readline().strip() or "1"
        if answer.isdecimal() and 1 <= int(answer) <= most:
            return int(answer)


def emit(document: str) -> None:
    """For another program to read: UTF-8, whatever the console's code page."""
    sys.stdout.flush()
    sys.stdout.buffer.write(document.rstrip("\n").encode(errors="replace") + b"\n")
    sys.stdout.buffer.flush()


def complain(error: StudyError, level: str = "error") -> None:
    complaint = translate(error.placed_message)
    say_aside(f"{translate(LEVELS[level])}: {one_line(complaint, _LONGEST_LINE)}")
    if error.hint:
        hint = translate(msg("hint: {hint}", hint=error.hint))
        say_aside(f"  {one_line(hint, _LONGEST_LINE)}")


def warn(*warnings: StudyError) -> None:
    for warning in warnings:
        complain(warning, "warning")


@contextlib.contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, SpinnerColumn, TimeElapsedColumn

    parts = SpinnerColumn("line"), translate(msg("Judging")), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*parts, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
