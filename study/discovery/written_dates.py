"""Dates as members write them: `2026.03.04`, `2026년 3월 4일`, `26/03/04`."""

import contextlib
import datetime
from collections.abc import Iterable

from study.patterns import on_first_use

_DATE = on_first_use(r"(?<![\d.])(\d{4}|\d\d?)\s?(?P<mark>[./년-])\s?(\d\d?)\s?[./월-]\s?(\d{4}|\d\d?)(?!\d)")
_DAY_OF_A_YEAR = on_first_use(r"\W*(?P<month>\d\d?)\s?[./월]\s?(?P<day>\d\d?)(?![\d./]\d|\d| ?[주째])")
_YEAR_FIRST = "ymd"
_ORDERS = (_YEAR_FIRST, "mdy", "dmy")
# No study group's repository is older, which is what tells a short year from a day.
_EARLIEST_YEAR = 2015


def to_date(year: str, month: str, day: str) -> datetime.date | None:
    with contextlib.suppress(ValueError):
        return datetime.date(2000 + int(year) % 100, int(month), int(day))
    return None


def _readings(text: str) -> dict[str, datetime.date]:
    """By the order of year, month and day. Only with slashes is a short year first in doubt."""
    found = _DATE.search(text)
    if not found:
        return {}
    first, mark, second, third = found.groups()
    readings = {}
    for order in _ORDERS:
        parts = dict(zip(order, (first, second, third), strict=True))
        date = to_date(parts["y"], parts["m"], parts["d"])
        if date and _EARLIEST_YEAR <= date.year <= datetime.date.today().year + 1:
            readings[order] = date
    if _YEAR_FIRST in readings and mark != "/":
        return {_YEAR_FIRST: readings[_YEAR_FIRST]}
    return readings


class DateStyle:
    """One table's dates, where `13/04/26` settles what `03/04/26` means."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        doubtful = [readings for text in texts if "/" in text and (readings := _readings(text))]
        self._orders = set(_ORDERS).intersection(*doubtful) or set(_ORDERS)

    def meanings(self, text: str) -> list[datetime.date]:
        readings = _readings(text)
        fitting = [date for order, date in readings.items() if order in self._orders]
        return sorted(set(fitting or readings.values()))

    def read(self, text: str) -> datetime.date | None:
        """None unless it has one meaning."""
        meanings = self.meanings(text)
        return meanings[0] if len(meanings) == 1 else None


def day_near(text: str, near: datetime.date) -> datetime.date | None:
    """For text that begins with a month and a day, as `08.27(수)` does."""
    found = _DAY_OF_A_YEAR.match(text)
    years = range(near.year - 1, near.year + 2)
    dates = [to_date(str(year), found["month"], found["day"]) for year in years] if found else []
    return min(filter(None, dates), key=lambda date: abs(date - near), default=None)
