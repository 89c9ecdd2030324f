"""Commands as a user would type them."""

import re
import shlex
import sys
from collections.abc import Iterable

from study.reporting.escaping import printable

_PLAIN_WORD = re.compile(r"[\w./:-]+")


def command_line(words: Iterable[str]) -> str:
    """To be pasted into this system's shell."""
    return printable(" ".join(map(_as_one_word, words))).replace("\n", "\\n")


def _as_one_word(word: str) -> str:
    if _PLAIN_WORD.fullmatch(word):
        return word
    if sys.platform != "win32":
        return shlex.quote(word)
    # Both of Windows' shells take double quotes, but PowerShell still expands these two inside them.
    if "$" in word or "`" in word:
        doubled = word.replace("'", "''")
        return f"'{doubled}'"
    return f'"{word}"'
