"""Errors that a user can mend. Anything else that escapes a command is a bug."""

import errno
import os
from collections.abc import Iterable
from pathlib import Path

from study.messages import Message, joined, msg, one_of, quoted

_SYSTEM_ERRORS = {
    errno.ENOENT: msg("No such file or directory"),
    errno.EACCES: msg("Permission denied"),
    errno.EPERM: msg("Operation not permitted"),
    errno.EEXIST: msg("File exists"),
    errno.EISDIR: msg("Is a directory"),
    errno.ENOTDIR: msg("Not a directory"),
    errno.ENAMETOOLONG: msg("File name too long"),
    errno.ENOSPC: msg("No space left on device"),
    errno.EROFS: msg("Read-only file system"),
    errno.EADDRINUSE: msg("Address already in use"),
}


class StudyError(Exception):
    """A wrong call or a bad file: where it is, what is wrong, and what to do next."""

    def __init__(
        self,
        message: Message,
        *,
        path: Path | str | None = None,
        line: int | None = None,
        hint: Message | None = None,
    ) -> None:
        super().__init__(message)
        self.message, self.path, self.line, self.hint = message, path, line, hint

    @property
    def placed_message(self) -> Message:
        """The message after its file and line."""
        path = str(self.path or "").removeprefix(os.getcwd() + os.sep)
        place = ":".join(str(part) for part in (path, self.line) if part)
        return joined([place, self.message], ": ") if place else self.message

    def __str__(self) -> str:
        return str(self.placed_message)


class JudgeError(StudyError):
    """A problem's checker, generator or reference failed, or the machine did. No member is at fault."""


def from_system(error: OSError) -> StudyError:
    cause = _SYSTEM_ERRORS.get(error.errno or 0) or quoted(error.strerror or str(error))
    return StudyError(
        cause,
        path=os.fsdecode(error.filename) if error.filename else None,
        hint=msg("Check that the path exists, that you may use it, and that the disk has room."),
    )


def suggest(names: Iterable[str]) -> Message:
    return msg("Did you mean {names}?", names=one_of(names))


def did_you_mean(word: str, choices: Iterable[str], otherwise: Message | None = None) -> Message | None:
    import difflib

    close = difflib.get_close_matches(word, list(choices), n=3, cutoff=0.7)
    return suggest(close) if close else otherwise
