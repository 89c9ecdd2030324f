"""Proposing a group's rounds, from the days on which each round's files were committed."""

import datetime
import itertools
import math
import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from study.discovery.index import Entry, Index
from study.discovery.lists.listing import Listed
from study.discovery.weeks import week_in, week_of_path
from study.workspace.origins import Origin
from study.workspace.rounds import DAY, LONGEST_ROUND_DAYS, WEEK_DAYS, Rounds

# A few stray folders make no rounds.
_LEAST_SHARE_OF_FILES = 0.3
# What a file adds to a calendar's score. Late is worse than early, since it accuses.
_ON_TIME, _EARLY, _LATE = 1.0, 0.3, -0.5
# A round is merged at its end, not at its start.
_MERGE_AT_THE_END = 0.1
# So that one slow round is not taken for a break.
_COST_OF_A_BREAK = 0.5
_ABOUT_A_WEEK = range(5, 11)


@dataclass(frozen=True)
class Schedule:
    rounds: Rounds
    latest_round: int
    # Of the files, how many were committed after their round would end.
    late_share: float


@dataclass(frozen=True)
class _Arrival:
    # An ordinal.
    day: int
    is_a_merge: bool = False


# By round.
Arrivals = dict[int, list[_Arrival]]


@dataclass(frozen=True)
class _Fit:
    score: float
    # The first day of each round that has files.
    starts: tuple[int, ...]


def _round_of(entry: Entry, origin: Origin | None, listed_rounds: dict[str | None, int]) -> int | None:
    week = week_of_path(entry.path, entry.clues.place)
    if not week and origin and origin.is_a_merge:
        week = week_in(origin.subject)
    return week[-1] if week else listed_rounds.get(entry.problem)


def _arrivals(index: Index, listed: Sequence[Listed]) -> Arrivals:
    """A list's own date stands in for a round that has no file yet."""
    history, settings = index.workspace.history, index.workspace.settings
    listed_rounds: dict[str | None, int] = {
        row.match.problem: row.round for row in listed if row.match and row.round
    }
    sources = [entry for entry in index.entries if not entry.is_markdown] or index.entries
    arrivals: Arrivals = defaultdict(list)
    for entry in sources:
        origin = history.origin(entry.path)
        if number := _round_of(entry, origin, listed_rounds):
            date = settings.date_of(origin.moment) if origin else settings.today()
            arrivals[number].append(_Arrival(date.toordinal(), origin is not None and origin.is_a_merge))
    if sum(map(len, arrivals.values())) < _LEAST_SHARE_OF_FILES * len(sources):
        arrivals = {number: own for number, own in arrivals.items() if number in listed_rounds.values()}
    undone = {row.round: [_Arrival(row.date.toordinal())] for row in listed if row.round and row.date}
    return dict(sorted((undone | arrivals).items()))


def _middle(own: list[_Arrival]) -> int:
    return statistics.median_low(arrival.day for arrival in own)


def _length(arrivals: Arrivals) -> int:
    middles = [(number, _middle(own)) for number, own in arrivals.items()]
    steps = [
        (later - earlier) / (high - low) for (low, earlier), (high, later) in itertools.pairwise(middles)
    ]
    # Rounds that were uploaded together say nothing of their length.
    length = round(statistics.median([step for step in steps if step > 0] or [WEEK_DAYS]))
    return WEEK_DAYS if length in _ABOUT_A_WEEK else max(1, min(length, LONGEST_ROUND_DAYS))


def _worth(arrival: _Arrival, start: int, length: int) -> float:
    days_in = arrival.day - start
    if days_in >= length:
        return _LATE
    if days_in < 0:
        return _EARLY if days_in >= -length else 0
    return _ON_TIME + (_MERGE_AT_THE_END * days_in / length if arrival.is_a_merge else 0)


def _score(own: list[_Arrival], start: int, length: int) -> float:
    return statistics.fmean(_worth(arrival, start, length) for arrival in own)


def _best_fit(arrivals: Arrivals, length: int, phase: int) -> _Fit:
    """Rounds begin on days of one phase, such as Mondays, and a break delays all that follow it.

    A calendar in force is known by the day on which it would have begun round 0.
    """
    wanted = (_middle(own) - number * length for number, own in arrivals.items())
    origins = sorted({day - (day - phase) % length + shift for day in wanted for shift in (0, length)})
    fits = dict.fromkeys(origins, _Fit(0, ()))
    for number, own in arrivals.items():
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


def _late_share(arrivals: Arrivals, rounds: Rounds) -> float:
    deadlines = {number: rounds.number(number).last.toordinal() for number in arrivals}
    return statistics.fmean(one.day > deadlines[number] for number, own in arrivals.items() for one in own)


def proposed_rounds(index: Index, listed: Sequence[Listed] = ()) -> Schedule | None:
    arrivals = _arrivals(index, listed)
    # One later round says nothing of the pace that led to it.
    if len(arrivals) <= 1 and 1 not in arrivals:
        return None
    length = _length(arrivals)
    listed_days = {row.date.toordinal() for row in listed if row.date}
    fits = (_best_fit(arrivals, length, phase) for phase in range(length))
    fit = max(fits, key=lambda fit: _preference(fit, listed_days))
    starts = dict(zip(arrivals, map(datetime.date.fromordinal, fit.starts), strict=True))
    number, start = next(iter(starts.items()))
    rounds = Rounds(start - (number - 1) * length * DAY, length, tuple(_restarts(starts, length)))
    return Schedule(rounds, max(arrivals), _late_share(arrivals, rounds))
