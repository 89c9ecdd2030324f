"""The part of a long output that is worth showing: the lines around its first difference from the answer."""

import itertools
import re

from study.catalog.problem import Problem, Rules
from study.judge.compare.showing import length_alike
from study.judge.compare.text import matches
from study.model import Difference, Excerpt

_LINES_BEFORE, _LINES_AFTER = 3, 2
# Lines are cut at the left only where the difference would be out of sight.
_VISIBLE_COLUMNS, _COLUMNS_BEFORE = 70, 30
_KEPT_COLUMNS = 200

_PIECES = {
    "lines": re.compile(rb"^(?:.*[^ \t\r\n])?", re.MULTILINE),
    "exact": re.compile(rb".*\n|.+"),
    "tokens": re.compile(rb"\S+"),
}
_JSON_PIECE = re.compile(rb'"(?:[^"\\]|\\.)*"|[^\s,\[\]]+|[\[\]]')


def difference_of(actual: bytes, expected: bytes, problem: Problem) -> Difference | None:
    """None where many outputs are right, so that no one place is the wrong one."""
    rules = problem.rules
    pieces = _JSON_PIECE if problem.calling else _PIECES.get(rules.compare)
    if not pieces or problem.has_checker or rules.any_order or not actual.strip():
        return None
    if rules.compare != "exact":
        actual, expected = actual.rstrip(), expected.rstrip()
    offsets = _parting(actual, expected, pieces, rules)
    if not offsets:
        return None
    in_actual, in_expected = offsets
    return Difference(actual=_excerpt(actual, in_actual), expected=_excerpt(expected, in_expected))


def _parting(
    actual: bytes, expected: bytes, pieces: re.Pattern[bytes], rules: Rules
) -> tuple[int, int] | None:
    """An offset in each. It lies past the end of one that has run out."""
    if rules.ignore_case:
        actual, expected = actual.lower(), expected.lower()
    for got, wanted in itertools.zip_longest(pieces.finditer(actual), pieces.finditer(expected)):
        if not got:
            return len(actual) + 1, wanted.start()
        if not wanted:
            return got.start(), len(expected) + 1
        if not matches(got.group(), wanted.group(), rules):
            alike = length_alike(got.group(), wanted.group())
            return got.start() + alike, wanted.start() + alike
    return None


def _excerpt(output: bytes, offset: int) -> Excerpt:
    """Without splitting all of it, since it may have a million lines."""
    number = output.count(b"\n", 0, offset) + 1
    *earlier, line_so_far = output[:offset].rsplit(b"\n", _LINES_BEFORE + 1)
    rest_of_line, *later = output[offset:].split(b"\n", _LINES_AFTER + 1)
    lines = [*earlier[-_LINES_BEFORE:], line_so_far + rest_of_line, *later[:_LINES_AFTER]]
    column = len(line_so_far.decode(errors="replace"))
    start = column - _COLUMNS_BEFORE if column > _VISIBLE_COLUMNS else 0
    return Excerpt(
        lines=tuple(_from_column(line.decode(errors="replace"), start) for line in lines),
        first_line=number - len(earlier[-_LINES_BEFORE:]),
        differing_line=number,
        goes_on=len(later) > _LINES_AFTER,
        has_run_out=offset > len(output),
    )


def _from_column(line: str, start: int) -> str:
    kept = line[start : start + _KEPT_COLUMNS]
    return f"…{kept}" if start else kept
