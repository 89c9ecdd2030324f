"""What a program printed, against the expected text. Outputs can be huge, so they are read piece by piece."""

import io
import itertools
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from study.catalog.problem import Rules
from study.judge.compare.showing import ONLY_FURTHER_DIGITS, ONLY_THE_ORDER, shown
from study.judge.compare.tolerance import is_close_word, is_real, to_the_digits_given
from study.messages import Message, Phrase, msg

_WORD = re.compile(rb"\S+")
_LINE_END = b" \t\r\n"
_WHITE_SPACE = b" \t\r\n\f\v"
# Bounds the memory that one very long line's sort key takes.
_WORDS_TO_SORT_BY = 20
# Looking for a likely cause holds every word at once.
_LONGEST_NEAR_MISS = 1_000_000

_LINE_DIFFERS = msg("line {number} should be {expected}, but is {actual}")
_WORD_DIFFERS = msg("word {number} should be {expected}, but is {actual}")
_SORTED_LINE_DIFFERS = msg("sorted line {number} should be {expected}, but is {actual}")


def compare_text(actual: bytes, expected: bytes, rules: Rules) -> Message | None:
    difference = _difference(actual, expected, rules)
    if not difference:
        return None
    if not actual.strip():
        return msg("prints nothing")
    return _with_likely_cause(difference, actual, expected, rules)


def _difference(actual: bytes, expected: bytes, rules: Rules) -> Message | None:
    if rules.ignore_case:
        actual = actual.lower()
        expected = expected.lower()
    if _is_plainly_right(actual, expected, rules):
        return None
    return _COMPARATORS[rules.compare](actual, expected, rules)


def _is_plainly_right(actual: bytes, expected: bytes, rules: Rules) -> bool:
    """A short cut for the usual right output, which may have a million lines."""
    if rules.tolerance:
        return False  # Then nan does not equal nan.
    if actual == expected:
        return True
    return rules.compare != "exact" and actual.rstrip(b"\n") == expected.rstrip(b"\n")


def _with_likely_cause(difference: Message, actual: bytes, expected: bytes, rules: Rules) -> Message:
    bare_actual = actual.translate(None, delete=_WHITE_SPACE)
    bare_expected = expected.translate(None, delete=_WHITE_SPACE)
    if bare_actual.lower() != bare_expected.lower():
        return _with_near_miss(difference, actual, expected, rules)
    if bare_actual != bare_expected:
        return msg("{difference}: only the letter case differs", difference=difference)
    if rules.tolerance and b"nan" in bare_actual.lower():
        return difference
    return msg("{difference}: only the white space differs", difference=difference)


def _with_near_miss(difference: Message, actual: bytes, expected: bytes, rules: Rules) -> Message:
    if max(len(actual), len(expected)) > _LONGEST_NEAR_MISS:
        return difference
    if sorted(_lines(actual)) == sorted(_lines(expected)) or _sorted_words(actual) == _sorted_words(expected):
        return ONLY_THE_ORDER.filled(difference=difference)
    if not _difference(actual, expected, to_the_digits_given(expected, rules)):
        return ONLY_FURTHER_DIGITS.filled(difference=difference)
    return difference


def _sorted_words(data: bytes) -> list[list[bytes]]:
    return [sorted(line.split()) for line in _lines(data)]


def _lines(data: bytes) -> Iterator[bytes]:
    """Without the white space that ends a line, or the whole text."""
    return (line.rstrip(_LINE_END) for line in io.BytesIO(data.rstrip(_LINE_END)))


def _words(data: bytes) -> Iterator[bytes]:
    return (word.group() for word in _WORD.finditer(data))


def matches(actual: bytes | None, expected: bytes | None, rules: Rules) -> bool:
    if not rules.tolerance or actual is None or expected is None:
        return actual == expected
    pairs = itertools.zip_longest(_words(actual), _words(expected), fillvalue=b"")
    return all(is_close_word(actual_word, expected_word, rules) for actual_word, expected_word in pairs)


def _first_difference(
    actual_pieces: Iterable[bytes], expected_pieces: Iterable[bytes], sentence: Phrase, rules: Rules
) -> Message | None:
    pairs = itertools.zip_longest(actual_pieces, expected_pieces)
    for number, (actual, expected) in enumerate(pairs, 1):
        if not matches(actual, expected, rules):
            return sentence.filled(
                number=number, expected=shown(expected, beside=actual), actual=shown(actual, beside=expected)
            )
    return None


def _by_lines(actual: bytes, expected: bytes, rules: Rules) -> Message | None:
    return _first_difference(_lines(actual), _lines(expected), _LINE_DIFFERS, rules)


def _by_words(actual: bytes, expected: bytes, rules: Rules) -> Message | None:
    return _first_difference(_words(actual), _words(expected), _WORD_DIFFERS, rules)


def _exactly(actual: bytes, expected: bytes, rules: Rules) -> Message | None:
    if rules.tolerance:
        return _by_lines(actual, expected, rules)
    return _first_difference(io.BytesIO(actual), io.BytesIO(expected), _LINE_DIFFERS, rules)


def _in_any_order(actual: bytes, expected: bytes, rules: Rules) -> Message | None:
    if rules.tolerance:
        return _by_sorted_lines(actual, expected, rules)
    unseen = Counter(_lines(expected))
    for line in _lines(actual):
        if not unseen[line]:
            return msg("{line} is not in the answer, or comes too often", line=shown(line))
        unseen[line] -= 1
    missing = next(unseen.elements(), None)
    return None if missing is None else msg("{line} is missing", line=shown(missing))


def _by_sorted_lines(actual: bytes, expected: bytes, rules: Rules) -> Message | None:
    """Lines that are only near each other cannot be counted, but sorting pairs them up."""
    expected_lines = sorted(_lines(expected), key=_numeric_order)
    # One line more than expected is enough to differ, and bounds the memory.
    enough_lines = itertools.islice(_lines(actual), len(expected_lines) + 1)
    actual_lines = sorted(enough_lines, key=_numeric_order)
    return _first_difference(actual_lines, expected_lines, _SORTED_LINE_DIFFERS, rules)


def _numeric_order(line: bytes) -> list[tuple[float, bytes]]:
    """A sort key: numbers by their value, and other words after them."""
    words = line.split(maxsplit=_WORDS_TO_SORT_BY)
    return [(float(word), b"") if is_real(word) else (math.inf, word) for word in words]


# By problem.toml's `compare`.
_COMPARATORS = {"lines": _by_lines, "tokens": _by_words, "exact": _exactly, "unordered": _in_any_order}
