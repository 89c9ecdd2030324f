"""Proposing a group's rounds, from the days on which each round's files were committed."""

import datetime
import itertools
import math
import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from study.discovery.index import Entry, Index
from study.discovery.lists.listing import Listed
from study.discovery.weeks import week_of_path
from study.workspace.rounds import DAY, LONGEST_ROUND_DAYS, WEEK_DAYS, Rounds

# From a round's number to its files' days, as ordinals.
Days = dict[int, list[int]]

# A few stray folders make no rounds.
_LEAST_SHARE_OF_FILES = 0.3
# What a file adds to a calendar's score. Late is worse than early, since it accuses.
_ON_TIME, _EARLY, _LATE = 1.0, 0.3, -0.5
# So that one slow round is not taken for a break.
_COST_OF_A_BREAK = 0.8
_ABOUT_A_WEEK = range(5, 11)


@dataclass(frozen=True)
class Schedule:
    rounds: Rounds
    latest_round: int
    # Of the files, how many were committed after their round would end.
    late_share: float


@dataclass(frozen=True)
class _Fit:
    score: float
    # The first day of each round that has files.
    starts: tuple[int, ...]


def _round_of(entry: Entry, listed_rounds: dict[str | None, int]) -> int | None:
    week = week_of_path(entry.path, entry.clues.place)
    return week[-1] if week else listed_rounds.get(entry.problem)


def _days_by_round(index: Index, listed: Iterable[Listed]) -> Days:
    """A list's own date stands in for a round that has no file yet."""
    history, settings = index.workspace.history, index.workspace.settings
    rows = [row for row in listed if row.round]
    listed_rounds: dict[str | None, int] = {
        row.match.problem: row.round for row in rows if row.match and row.round
    }
    sources = [entry for entry in index.entries if not entry.is_markdown] or index.entries
    days: Days = defaultdict(list)
    for entry in sources:
        if number := _round_of(entry, listed_rounds):
            origin = history.origin(entry.path)
            days[number].append((settings.date_of(origin.moment) if origin else settings.today()).toordinal())
    if not rows and sum(map(len, days.values())) < _LEAST_SHARE_OF_FILES * len(sources):
        return {}
    undone = {row.round: [row.date.toordinal()] for row in rows if row.round and row.date}
    return dict(sorted((undone | days).items()))


def _length(days: Days) -> int:
    middles = [(number, statistics.median(own)) for number, own in days.items()]
    steps = [
        (later - earlier) / (high - low) for (low, earlier), (high, later) in itertools.pairwise(middles)
    ]
    # Rounds that were uploaded together say nothing of their length.
    length = round(statistics.median([step for step in steps if step > 0] or [WEEK_DAYS]))
    return WEEK_DAYS if length in _ABOUT_A_WEEK else max(1, min(length, LONGEST_ROUND_DAYS))


def _score(own: list[int], start: int, length: int) -> float:
    on_time = sum(start <= day < start + length for day in own)
    early = sum(start - length <= day < start for day in own)
    late = sum(day >= start + length for day in own)
    return (on_time * _ON_TIME + early * _EARLY + late * _LATE) / len(own)


def _best_fit(days: Days, length: int, phase: int) -> _Fit:
    """Rounds begin on days of one phase, such as Mondays, and a break delays all that follow it.

    A calendar in force is known by the day on which it would have begun round 0.
    """
    wanted = (int(statistics.median(own)) - number * length for number, own in days.items())
    origins = sorted({day - (day - phase) % length + shift for day in wanted for shift in (0, length)})
    fits = dict.fromkeys(origins, _Fit(0, ()))
    for number, own in days.items():
        after_a_break = _Fit(-math.inf, ())
        for origin in origins:
            unbroken, start = fits[origin], origin + number * length
            best = max(unbroken, after_a_break, key=lambda fit: fit.score)
            fits[origin] = _Fit(best.score + _score(own, start, length), (*best.starts, start))
            if unbroken.score - _COST_OF_A_BREAK > after_a_break.score:
                after_a_break = _Fit(unbroken.score - _COST_OF_A_BREAK, unbroken.starts)
    return max(fits.values(), key=lambda fit: fit.score)


def _restarts(starts: dict[int, datetime.date], length: int) -> Iterator[tuple[int, datetime.date]]:
    for (earlier, before), (number, start) in itertools.pairwise(starts.items()):
        if start != before + (number - earlier) * length * DAY:
            yield number, start


def _preference(fit: _Fit, listed_days: set[int]) -> tuple[float, int, bool, int]:
    """Of calendars that fit alike: the list's own days, then Mondays, then the latest deadlines."""
    first = datetime.date.fromordinal(fit.starts[0])
    return round(fit.score, 6), len(listed_days.intersection(fit.starts)), first.weekday() == 0, fit.starts[0]


def proposed_rounds(index: Index, listed: Sequence[Listed] = ()) -> Schedule | None:
    days = _days_by_round(index, listed)
    if not days:
        return None
    length = _length(days)
    listed_days = {row.date.toordinal() for row in listed if row.date}
    fits = (_best_fit(days, length, phase) for phase in range(length))
    fit = max(fits, key=lambda fit: _preference(fit, listed_days))
    starts = dict(zip(days, map(datetime.date.fromordinal, fit.starts), strict=True))
    number, start = next(iter(starts.items()))
    rounds = Rounds(start - (number - 1) * length * DAY, length, tuple(_restarts(starts, length)))
    late = sum(day > rounds.number(number).last.toordinal() for number, own in days.items() for day in own)
    return Schedule(rounds, max(days), late / sum(map(len, days.values())))
