"""The periods that a group works in: ISO weeks, or its own rounds."""

import datetime
import re
from dataclasses import dataclass

from study.errors import StudyError

DAY = datetime.timedelta(days=1)


@dataclass(frozen=True)
class Period:
    first: datetime.date
    days: int
    # The round's number, or None for an ISO week.
    number: int | None = None

    @classmethod
    def week_of(cls, date: datetime.date) -> "Period":
        return cls(date - date.weekday() * DAY, 7)

    @classmethod
    def week(cls, text: str) -> "Period":
        try:
            year, week = re.findall(r"^([12]\d{3})-?W(\d\d?)$", text.upper())[0]
            return cls(datetime.date.fromisocalendar(int(year), int(week), 1), 7)
        except (IndexError, ValueError):
            raise StudyError(f"{text!r} is not an ISO week", hint="Write it like 2026-W52.") from None

    @property
    def last(self) -> datetime.date:
        return self.first + (self.days - 1) * DAY

    @property
    def key(self) -> str:
        """How study.toml names it."""
        return str(self.number) if self.number is not None else self.first.strftime("%G-W%V")

    @property
    def file_stem(self) -> str:
        return self.key if self.number is None else f"round-{self.number}"

    def shifted(self, steps: int) -> "Period":
        return Period(self.first + steps * self.days * DAY, self.days, self.number and self.number + steps)

    def __contains__(self, date: datetime.date | None) -> bool:
        return date is not None and self.first <= date <= self.last


@dataclass(frozen=True)
class Rounds:
    start: datetime.date
    days: int

    def number(self, number: int) -> Period:
        return Period(self.start + (number - 1) * self.days * DAY, self.days, number)

    def containing(self, date: datetime.date) -> Period:
        return self.number(max(0, (date - self.start).days) // self.days + 1)
