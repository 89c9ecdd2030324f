"""How long a problem took, from the many ways that people write it."""

import itertools
import re
from dataclasses import dataclass

from study.model import TimeSpent
from study.writeups.numerals import in_digits

_DAY = 24 * 60
_UNITS = {
    r"주일?|weeks?": 7 * _DAY,
    r"일|days?|d": _DAY,
    r"시간|hours?|hrs?|h": 60,
    r"분|minutes?|mins?|m": 1,
    r"초|seconds?|secs?|s": 1 / 60,
}
_NUMBER = r"(?<![\d.])\d{1,5}(?:\.\d{1,3})?"
_UNIT = rf"(?:{'|'.join(_UNITS)})(?![a-z])"
_AMOUNT = re.compile(rf"(?P<number>{_NUMBER})\s*(?P<unit>{_UNIT})(?P<half>\s*반(?!복|례|나절))?")
_DURATION = rf"(?:{_NUMBER}\s*{_UNIT}(?:\s*반)?(?:\s+and\s+|\s*\+?\s*)){{1,8}}"
_SPAN = re.compile(rf"(?:(?:(?P<low>{_DURATION})|(?P<bare>{_NUMBER}))\s*[~–-]\s*)?(?P<duration>{_DURATION})")
_CLOCK_INTERVAL = re.compile(r"(?<![\d:/])(\d\d?):(\d\d)\s*[~–-]\s*(\d\d?):(\d\d)(?![\d:])")
_KOREAN_CLOCK = re.compile(
    r"(?:오전|오후)?\s*(?P<hour>\d\d?)\s*시(?!간|도)(?:\s*(?P<minute>\d\d?)\s*분|\s*(?P<thirty>반))?"
)
_STOPWATCH = re.compile(r"(?<![\d:/])(\d\d?):([0-5]\d):([0-5]\d)(?![\d:])")
_NOT_SPENT = re.compile(r"(실행\s*시간|run\s*time|시간\s*제한)\s*:?\s*[\d.]+\s*\w+|\d{1,2}월\s*\d{1,2}일")
_MARKUP = re.compile(r"<!--.*?-->|~~[^~]+~~|[*_`]|^\d\. (?=\d+\s*[^\d\s])")
# What follows it is the answer, whatever parts or plans come before.
TOTAL = re.compile(r"(?:총(?:합|계)?|합계|실제|total|=|\[x\])\s*:?\s*(?=약?\s*\d)", re.IGNORECASE)
_LONGEST_TEXT = 300
# A number with no word after it and no label before it, an hour of the clock, or a unit with no number.
_UNEXPLAINED = re.compile(r"(?<![\w:#])(?<!: )\d+(?:\s*시(?!간|도)|\s*[x×](?![a-z])|(?!\s*[^\W\d]|\d))")
_HOURS_WITHOUT_A_NUMBER = re.compile(
    r"(?:hours?|\bof|(?:몇|여러|수|스무|(?:열|스물|서른|마흔)\w*)\s*시간)\s*(?:and\s*)?$"
)
_QUALIFIERS = {
    "at_least": r"\+(?!\s*\d)|이상|넘게|넘음|초과|at least|over|more than|>",
    "at_most": r"미만|이하|이내|안에|under|less than|at most|<",
    "approx": r"약\s*\d|대략|정도|쯤|가량|내외|about|around|approx|^~",
    "unsolved": r"오답|틀림|실패|unsolved|failed",
    "saw_answer": r"해설|답지|(풀이|답)\s*(참고|봄|보고)|editorial",
}
_ADMITS_UNKNOWN = re.compile(
    r"^[-?x]+$|측정|모름|못\s*(잼|쟀)|안\s*(잼|쟀)|초과|timeout|unknown|n/a|not (measured|timed)"
)


@dataclass(frozen=True)
class _Measure:
    minutes: float
    qualifiers: frozenset[str] = frozenset()


def _minutes_in(unit: str) -> float:
    return next(minutes for pattern, minutes in _UNITS.items() if re.fullmatch(pattern, unit))


def _as_clock(found: re.Match[str]) -> str:
    minute = 30 if found["thirty"] else int(found["minute"] or 0)
    return f" {found['hour']}:{minute:02}"


def _clock_interval(text: str) -> _Measure | None:
    """As in `4:55~5:18`. Without an hour past 12, it may be a 12-hour clock."""
    found = _CLOCK_INTERVAL.search(_KOREAN_CLOCK.sub(_as_clock, text).replace("부터", "~"))
    if not found:
        return None
    start_hour, start_minute, end_hour, end_minute = map(int, found.groups())
    start = 60 * start_hour + start_minute
    end = 60 * end_hour + end_minute
    dial = _DAY // 2 if max(start, end) < 13 * 60 else _DAY
    return _Measure((end - start) % dial)


def _stopwatch(text: str) -> _Measure | None:
    found = _STOPWATCH.search(text)
    if not found:
        return None
    hours, minutes, seconds = map(int, found.groups())
    return _Measure(60 * hours + minutes + seconds / 60)


def _minutes_of(amount: re.Match[str]) -> float:
    half = 0.5 if amount["half"] else 0
    return (float(amount["number"]) + half) * _minutes_in(amount["unit"])


def _is_an_aside(between: str) -> bool:
    """Whether what follows is another attempt or a remark, and not one more part of the whole."""
    return bool(re.search(r"[/(\[→>]", between))


def _span(text: str) -> _Measure | None:
    """As in `1시간 30분`, or the range `15~30분`."""
    spans = list(_SPAN.finditer(text))
    if not spans or not all(
        _is_an_aside(text[one.end() : other.start()]) for one, other in itertools.pairwise(spans)
    ):
        return None
    span = spans[0]
    if _HOURS_WITHOUT_A_NUMBER.search(text[: span.start()]) or _UNEXPLAINED.search(_SPAN.sub(" ", text)):
        return None
    amounts = list(_AMOUNT.finditer(span["duration"]))
    minutes = sum(map(_minutes_of, amounts))
    in_days = any(_minutes_in(amount["unit"]) >= _DAY for amount in amounts)
    qualifiers = frozenset({"calendar"} if in_days else ())
    if span["bare"]:
        bare, high = float(span["bare"]), float(amounts[0]["number"])
        # In Korean, `2~30분` is twenty to thirty.
        is_in_tens = 10 * bare + 10 == high and amounts[0]["unit"] == "분"
        low = bare * (10 if is_in_tens else 1) * _minutes_in(amounts[0]["unit"])
    elif span["low"]:
        low = sum(map(_minutes_of, _AMOUNT.finditer(span["low"])))
    else:
        return _Measure(minutes, qualifiers)
    if low < minutes:
        return _Measure((low + minutes) / 2, qualifiers | {"range"})
    return _Measure(low, qualifiers)  # Not a range, but two attempts.


def read_time(raw: str) -> TimeSpent:
    """A range counts as its middle, and of several attempts the first counts."""
    raw = raw.strip()[:_LONGEST_TEXT]
    text = _NOT_SPENT.sub("", in_digits(_MARKUP.sub("", raw)))
    if total := TOTAL.search(text):
        text = text[total.end() :]
    measure = _clock_interval(text) or _stopwatch(text) or _span(text)
    if not measure or not measure.minutes:
        return TimeSpent(raw, None, frozenset({"unknown"} if _ADMITS_UNKNOWN.search(text) else ()))
    # A bullet or a quotation mark is no "more than".
    unmarked = text.lstrip("-+> ")
    stated = {name for name, pattern in _QUALIFIERS.items() if re.search(pattern, unmarked)}
    return TimeSpent(raw, round(measure.minutes, 2), measure.qualifiers | stated)
