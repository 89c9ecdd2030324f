"""Errors that a user can mend. Anything else that escapes a command is a bug."""

from collections.abc import Iterable
from pathlib import Path


class StudyError(Exception):
    """A wrong call or a bad file: where it is, what is wrong, and what to do next."""

    def __init__(
        self, message: str, *, path: Path | str | None = None, line: int | None = None, hint: str = ""
    ) -> None:
        super().__init__(message)
        self.message, self.path, self.line, self.hint = message, path, line, hint

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part)
        return f"{place}: {self.message}" if place else self.message


class JudgeError(StudyError):
    """A problem's checker, generator or reference failed, or the machine did. No member is at fault."""


def did_you_mean(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    import difflib

    close = difflib.get_close_matches(word, list(choices), n=3, cutoff=0.7)
    return f"Did you mean {' or '.join(close)}?" if close else otherwise
