"""Every period so far, member by member: totals, streaks, fines and topics."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from study.catalog.catalog import Catalog
from study.group.grid import LONGEST_FULL_GRID
from study.group.register import Register
from study.group.standings import Standing, Tally
from study.group.topics import Topic, topics_of
from study.group.work import Work
from study.workspace.rounds import Period

_SHOWN_PERIODS = 8


@dataclass(frozen=True)
class Record:
    """One member's season."""

    name: str
    # By the period's key, for the periods in which they were expected, oldest first.
    tallies: dict[str, Tally]
    # The same, without a period that is still running.
    settled: tuple[Tally, ...]
    solved: int
    topics: tuple[Topic, ...]
    streak: int

    @property
    def fined(self) -> list[Tally]:
        return [tally for tally in self.settled if tally.fine or tally.has_a_corrected_fine]

    @property
    def fine(self) -> int:
        return sum(tally.fine for tally in self.settled)


@dataclass(frozen=True)
class Season:
    # The latest few, oldest first.
    periods: tuple[Period, ...]
    running: Period | None
    # Those who were expected in one of `periods`, and the others.
    current: tuple[Record, ...]
    former: tuple[Record, ...]
    topics: tuple[Topic, ...]

    @property
    def fine(self) -> int:
        return sum(record.fine for record in (*self.current, *self.former))

    @property
    def standings(self) -> list[Standing]:
        shown = (record.tallies.get(period.key) for record in self.current for period in self.periods)
        used = {tally.standing for tally in shown if tally}
        return [standing for standing in Standing if standing in used]


def _streak(tallies: dict[str, Tally], periods: Sequence[Period], running: Period | None) -> int:
    """An excused or unclear period neither adds to it nor ends it, and nor does one that is still running."""
    streak = 0
    for period in reversed(periods):
        standing = tallies[period.key].standing if period.key in tallies else None
        if standing is Standing.SUBMITTED:
            streak += 1
        elif standing not in (Standing.EXCUSED, Standing.UNCLEAR) and period != running:
            break
    return streak


def _periods(register: Register, reported: Sequence[Period]) -> list[Period]:
    """Oldest first, up to the last that has a report and has begun.

    One with no report and no work by anybody was a break, or lies before the repository, and is left out.
    """
    settings = register.settings
    last = settings.period_of(min(settings.today(), max(period.last for period in reported)))
    first_day = min([period.first for period in reported] + [work.date for work in register.works[:1]])
    backwards = settings.periods_until(last)
    periods = itertools.takewhile(lambda period: period.number or period.last >= first_day, backwards)
    held = [one for one in periods if one in reported or any(work.is_of(one) for work in register.works)]
    return held[::-1]


def season_of(register: Register, catalog: Catalog, reported: Sequence[Period]) -> Season:
    periods = _periods(register, reported)
    running = next((period for period in periods[-1:] if period.last >= register.settings.today()), None)
    by_member: dict[str, dict[str, Tally]] = defaultdict(dict)
    for period in periods:
        for tally in register.tallies(period):
            by_member[tally.name][period.key] = tally
    solved_by = {name: _solved_works(tallies.values()) for name, tallies in by_member.items()}
    records = [
        Record(
            name=name,
            tallies=tallies,
            settled=tuple(tally for tally in tallies.values() if tally.period != running),
            solved=len(solved_by[name]),
            topics=topics_of(solved_by[name], catalog),
            streak=_streak(tallies, periods, running),
        )
        for name, tallies in sorted(by_member.items(), key=lambda pair: pair[0].casefold())
    ]
    shown = periods[-_SHOWN_PERIODS:]
    current = [record for record in records if any(period.key in record.tallies for period in shown)]
    if len(current) > LONGEST_FULL_GRID:
        current.sort(key=lambda record: (-record.streak, -record.solved))
    names = {record.name for record in current}
    return Season(
        periods=tuple(shown),
        running=running,
        current=tuple(current),
        former=tuple(record for record in records if record.name not in names),
        topics=topics_of([work for works in solved_by.values() for work in works], catalog),
    )


def _solved_works(tallies: Iterable[Tally]) -> list[Work]:
    """One for each problem."""
    solved = (mark.work for tally in tallies for mark in tally.marks if mark.is_solved)
    return list({work.key: work for work in solved}.values())
