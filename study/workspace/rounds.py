"""The periods that a group works in: ISO weeks, or its own rounds."""

import contextlib
import datetime
import re
from dataclasses import dataclass, replace

from study.errors import StudyError
from study.messages import msg
from study.tables import Table

DAY = datetime.timedelta(days=1)
WEEK_DAYS = 7
LONGEST_ROUND_DAYS = 31
LAST_ROUND = 9999
_ISO_WEEK = re.compile(r"(?P<year>[12]\d{3})-?W(?P<week>\d\d?)", re.IGNORECASE)


@dataclass(frozen=True)
class Period:
    first: datetime.date
    days: int
    # The round's number, or None for an ISO week.
    number: int | None = None

    @classmethod
    def week_of(cls, date: datetime.date) -> "Period":
        return cls(date - date.weekday() * DAY, WEEK_DAYS)

    @classmethod
    def week(cls, text: str) -> "Period":
        if found := _ISO_WEEK.fullmatch(text):
            with contextlib.suppress(ValueError):
                return cls(
                    datetime.date.fromisocalendar(int(found["year"]), int(found["week"]), 1), WEEK_DAYS
                )
        raise StudyError(msg("{text!r} is not an ISO week", text=text), hint=msg("Write it like 2026-W52."))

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

    def __contains__(self, date: datetime.date | None) -> bool:
        return date is not None and self.first <= date <= self.last


@dataclass(frozen=True)
class Rounds:
    start: datetime.date
    days: int
    # Rounds that begin on another day than the count gives, in order. The one before lasts until then.
    restarts: tuple[tuple[int, datetime.date], ...] = ()

    @property
    def _known_starts(self) -> list[tuple[int, datetime.date]]:
        return [(1, self.start), *self.restarts]

    def first_day(self, number: int) -> datetime.date:
        known, start = max((known, start) for known, start in self._known_starts if known <= number)
        return start + (number - known) * self.days * DAY

    def number(self, number: int) -> Period:
        first = self.first_day(number)
        return Period(first, (self.first_day(number + 1) - first).days, number)

    def containing(self, date: datetime.date) -> Period:
        """The first round, for a day before it."""
        number = 1
        for known, start in self._known_starts:
            if start > date:
                return self.number(max(1, min(number, known - 1)))
            number = known + (date - start).days // self.days
        return self.number(number)


def period_key(table: Table, key: str, value: object) -> str:
    """A period as study.toml names it, in the form of `Period.key`."""
    written = str(value)
    if written.isdecimal():
        return str(int(written))
    try:
        return Period.week(written).key
    except StudyError:
        complaint = msg("has {value!r}, which is no period", value=value)
        raise table.error(key, complaint, msg('Write 3 for a round, or "2026-W52".')) from None


def _with_restarts(rounds: Rounds, table: Table) -> Rounds:
    for key in table.values:
        if not key.isdecimal() or not 1 < int(key) <= LAST_ROUND:
            hint = msg("Write a later round and its first day, as in 5 = 2026-04-13.")
            raise table.error(key, msg("is no round after the first"), hint)
    for key in sorted(table.values, key=int):
        number, start = int(key), table.need(key, datetime.date)
        if start <= (before := rounds.first_day(number - 1)):
            raise table.error(key, msg("must be after {date}, when the round before it begins", date=before))
        rounds = replace(rounds, restarts=(*rounds.restarts, (number, start)))
    return rounds


def read_rounds(table: Table) -> Rounds | None:
    table.allow("start", "days", "starts")
    if not table.values:
        return None
    days = table.get("days", int, WEEK_DAYS)
    if not 1 <= days <= LONGEST_ROUND_DAYS:
        raise table.error("days", msg("must be from 1 to {most}", most=LONGEST_ROUND_DAYS))
    return _with_restarts(Rounds(table.need("start", datetime.date), days), table.table("starts"))
