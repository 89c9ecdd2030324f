"""Reading text that a person pastes, or a program pipes in, one block after another."""

import io
import itertools
import sys
from collections.abc import Iterator

from study import files
from study.cli import console
from study.messages import Phrase

_END = ".end"
# What ends a block in piped text that has no `.end`. People are not told it: a sample may hold one.
_SHORT_END = "."


class Pastes:
    def __init__(self) -> None:
        self._end = _END
        self._lines: Iterator[str] = (files.decode(line) for line in sys.stdin.buffer)
        if not sys.stdin.isatty():
            lines = io.StringIO(files.decode(sys.stdin.buffer.read())).readlines()
            self._end = _END if _END in map(str.rstrip, lines) else _SHORT_END
            self._lines = iter(lines)

    def next(self, prompt: Phrase) -> bytes:
        console.say_aside(prompt.filled(end=_END))
        block = itertools.takewhile(lambda line: line.rstrip() != self._end, self._lines)
        return files.with_plain_spaces("".join(block)).encode()
