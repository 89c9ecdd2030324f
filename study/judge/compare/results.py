"""What a function returned, against the expected value. Both are JSON."""

import json
from dataclasses import replace
from itertools import zip_longest

from study.catalog.problem import EVERY_DEPTH, Rules
from study.judge.compare.showing import ONLY_FURTHER_DIGITS, ONLY_THE_ORDER, is_shown_whole, shown
from study.judge.compare.tolerance import is_close, to_the_digits_given
from study.messages import Message, msg

# Parsing takes many times a text's size in memory, so a result far too long to be right is not parsed.
_MOST_BYTES_PER_ANSWER_BYTE = 10
_SPARE_BYTES = 1000
_UNREADABLE = (ValueError, RecursionError, OverflowError)
# Stands for the items past the end of the shorter list.
_ABSENT = object()


def compare_json(actual: bytes, expected: bytes, rules: Rules) -> Message | None:
    if _is_right(actual, expected, rules):
        return None
    difference = _wrong_item(actual, expected, rules) or msg(
        "should return {expected}, but returns {actual}",
        expected=shown(expected.strip(), beside=actual.strip()),
        actual=shown(actual.strip() or None, beside=expected.strip()),
    )
    if _is_right(actual, expected, replace(rules, any_order=EVERY_DEPTH)):
        return ONLY_THE_ORDER.filled(difference=difference)
    if _is_right(actual, expected, to_the_digits_given(expected, rules)):
        return ONLY_FURTHER_DIGITS.filled(difference=difference)
    return difference


def _is_right(actual: bytes, expected: bytes, rules: Rules) -> bool:
    if _is_far_too_long(actual, expected):
        return False
    try:
        return _is_same(_comparable(actual, rules), _comparable(expected, rules), rules)
    except _UNREADABLE:
        return False


def _is_far_too_long(actual: bytes, expected: bytes) -> bool:
    return len(actual) > _MOST_BYTES_PER_ANSWER_BYTE * len(expected) + _SPARE_BYTES


def _wrong_item(actual: bytes, expected: bytes, rules: Rules) -> Message | None:
    """Where two lists part, if a sentence would show only their beginnings."""
    if is_shown_whole(expected.strip()) or rules.any_order or _is_far_too_long(actual, expected):
        return None
    try:
        return _first_wrong_item(_comparable(actual, rules), _comparable(expected, rules), rules, "result")
    except _UNREADABLE:
        return None


def _first_wrong_item(actual: object, expected: object, rules: Rules, name: str) -> Message | None:
    if not isinstance(actual, list) or not isinstance(expected, list):
        return None
    for index, (item, wanted) in enumerate(zip_longest(actual, expected, fillvalue=_ABSENT)):
        if not _is_same(item, wanted, rules):
            place = f"{name}[{index}]"
            return _first_wrong_item(item, wanted, rules, place) or msg(
                "{place} should be {expected}, but is {actual}",
                place=place,
                expected=_shown_item(wanted),
                actual=_shown_item(item),
            )
    return None


def _shown_item(item: object) -> Message:
    if item is _ABSENT:
        return shown(None)
    return shown(json.dumps(item, ensure_ascii=False, separators=(",", ":")).encode())


def _comparable(text: bytes, rules: Rules) -> object:
    """The value, without the differences that the rules forgive."""
    value = json.loads(text.lower() if rules.ignore_case else text)
    return _in_order(value, 1, rules.any_order)


def _in_order(value: object, depth: int, any_order: frozenset[int]) -> object:
    if not isinstance(value, list) or depth > max(any_order, default=0):
        return value
    items = [_in_order(item, depth + 1, any_order) for item in value]
    return sorted(items, key=_sort_key) if depth in any_order else items


def _sort_key(value: object) -> tuple[str, object]:
    """Numbers go by their value, so that those within a tolerance of each other pair up."""
    if isinstance(value, list):
        return "list", list(map(_sort_key, value))
    return ("number", value) if type(value) in (int, float) else ("other", repr(value))


def _is_same(actual: object, expected: object, rules: Rules) -> bool:
    match actual, expected:
        case list() as actual_items, list() as expected_items:
            return _are_same(actual_items, expected_items, rules)
        case (bool(), _) | (_, bool()):
            return actual is expected  # To Python, true equals 1.
        case _, int() if rules.exact_integers:
            return actual == expected
        case (int() | float()) as actual_number, (int() | float()) as expected_number if rules.tolerance:
            return is_close(actual_number, expected_number, rules)
    return actual == expected


def _are_same(actual: list[object], expected: list[object], rules: Rules) -> bool:
    if len(actual) != len(expected):
        return False
    return all(_is_same(item, wanted, rules) for item, wanted in zip(actual, expected, strict=True))
