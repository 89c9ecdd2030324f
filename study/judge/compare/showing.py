"""A piece of output, as it appears in a sentence."""

import itertools
import operator
import re
from collections.abc import Sequence

from study.messages import Message, msg, quoted

ONLY_THE_ORDER = msg("{difference}: only the order differs")
ONLY_FURTHER_DIGITS = msg(
    "{difference}: it differs only beyond the digits given, so the problem may need a tolerance"
)
_SHOWN_CHARACTERS = 40
_CHARACTERS_BEFORE_A_DIFFERENCE = 15
# One space between two words can be seen as it is.
_UNSEEN_SPACES = re.compile(r"^ +| +$| {2,}| (?=[\r\n])")


def length_alike(first: Sequence[object], second: Sequence[object]) -> int:
    """Of the start that they have in common."""
    return sum(itertools.takewhile(bool, map(operator.eq, first, second)))


def shown(piece: bytes | None, beside: bytes | None = None) -> Message:
    """From near where it parts from the piece that it is shown `beside`."""
    if piece is None:
        return msg("nothing")
    if not piece:
        return msg("an empty line")
    text = piece.decode(errors="replace")
    alike = length_alike(text, (beside or b"").decode(errors="replace"))
    if alike >= _SHOWN_CHARACTERS:
        text = "…" + text[alike - _CHARACTERS_BEFORE_A_DIFFERENCE :]
    if len(text) > _SHOWN_CHARACTERS:
        text = text[:_SHOWN_CHARACTERS] + "…"
    return quoted(repr(_UNSEEN_SPACES.sub(lambda spaces: "·" * len(spaces.group()), text)))


def is_shown_whole(piece: bytes) -> bool:
    return len(piece) <= _SHOWN_CHARACTERS
