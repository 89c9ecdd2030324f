"""What the headings above a problem say of it: its round or day, and whether it is asked for at all."""

import itertools
import re
from dataclasses import dataclass, replace

from study.catalog.sites import site_named
from study.discovery.lists.labels import marks_an_aside, marks_optional, opens_required
from study.discovery.lists.naming import Named, without_addresses
from study.discovery.lists.pieces import Text
from study.discovery.weeks import week_in, week_opening
from study.discovery.written_dates import DateStyle
from study.workspace.people import People

# Below the headings come a line that opens with a round, one that is only a label, and a list's items.
_ROUND_LINE_LEVEL, _LABEL_LEVEL = 7, 8
_LONGEST_LABEL = 20
_SEASON = re.compile(r"(?<!\d)(\d\d?) ?기(?!\w)|(?:시즌|season) ?(\d\d?)", re.IGNORECASE)
_DAY = re.compile(r"(?<![\d/])\d\d?(?:/\d\d?(?![\d/])|월 ?\d\d?일)")
_WEEK_OF_A_MONTH = re.compile(r"\d월 ?\w{1,2} ?주")


@dataclass(frozen=True)
class Scope:
    round: int | None = None
    # As written, since it may lack its year.
    day: str = ""
    site: str | None = None
    season: int = 0
    is_optional: bool = False
    # Under a member's name, or under `참고`, a problem is not assigned.
    is_aside: bool = False

    @property
    def says_when(self) -> bool:
        return bool(self.round or self.day)


@dataclass(frozen=True)
class Slot:
    """A place that should name a problem."""

    line: int
    named: Named
    scope: Scope


@dataclass(frozen=True)
class _Open:
    scope: Scope
    level: float = 0
    # How many <details> are around its line.
    folds: int = 0
    is_a_round_line: bool = False
    has_problems: bool = False


def _day_in(heading: str) -> str:
    """`12월 2주차` is kept too, though no day can be read from it, so that its list is named as unread."""
    if DateStyle().meanings(heading):
        return heading
    found = _DAY.search(heading) or _WEEK_OF_A_MONTH.search(heading)
    return found[0] if found else ""


class Scopes:
    """Those that are open, as a page is read from its top."""

    def __init__(self, people: People, folders_round: int | None) -> None:
        self._people = people
        self._open = [_Open(Scope(folders_round))]

    @property
    def current(self) -> Scope:
        return self._open[-1].scope

    def saw_problems(self) -> None:
        self._open = [replace(one, has_problems=True) for one in self._open]

    def leave_for(self, line: Text) -> None:
        """An item's scope is the items nested in it, and none outlasts its <details>."""
        level = _LABEL_LEVEL + max(1, line.depth)
        self._open = [one for one in self._open if one.level < level and one.folds <= line.folds]

    def enter(self, line: Text, *, names_problems: bool) -> bool:
        """Returns whether the line opens one."""
        self.leave_for(line)
        words = without_addresses(line.text).strip()
        week = self._week_of(line, words)
        if not (line.heading_level or week or (self._is_a_label(words) and not names_problems)):
            return False
        level = self._level_of(line, names_a_week=week is not None)
        self._close_for(level, names_a_week=week is not None and level <= _ROUND_LINE_LEVEL)
        scope = self._inner(words, week, names_problems=names_problems)
        self._open.append(_Open(scope, level, line.folds, is_a_round_line=level == _ROUND_LINE_LEVEL))
        return True

    def _week_of(self, line: Text, words: str) -> range | None:
        """Under `## 2주차`, the item `1주차 복습` is about round 2."""
        if line.heading_level:
            return week_in(words)
        is_under_a_round = self.current.round and not self._open[-1].is_a_round_line
        return None if line.depth and is_under_a_round else week_opening(words)

    def _is_a_label(self, words: str) -> bool:
        if len(words) > _LONGEST_LABEL and not words.endswith(":"):
            return False
        name = words.strip(" :")
        says_which = marks_optional(words) or marks_an_aside(words) or opens_required(words)
        return bool(says_which or site_named(name) or self._people.find(name))

    def _level_of(self, line: Text, *, names_a_week: bool) -> int:
        """In a flat list, an item that is a round heads the items after it."""
        if line.heading_level:
            return line.heading_level
        if names_a_week and line.depth <= 1:
            return _ROUND_LINE_LEVEL
        return _LABEL_LEVEL + line.depth

    def _close_for(self, level: int, *, names_a_week: bool) -> None:
        innermost = self._open[-1]
        if names_a_week:
            self._open = list(itertools.takewhile(lambda one: not one.is_a_round_line, self._open))
        elif innermost.is_a_round_line and not innermost.has_problems and level < innermost.level:
            # `**2주차**` and then `### 문제`: the heading is inside the round, whatever markdown thinks.
            outer = [one for one in self._open if one.level < level]
            self._open = [*outer, replace(innermost, level=level - 0.5)]
        self._open = [one for one in self._open if one.level < level]

    def _inner(self, words: str, week: range | None, *, names_problems: bool) -> Scope:
        outer, name = self.current, words.strip(" :")
        season = _SEASON.search(words)
        return Scope(
            round=week[0] if week else outer.round,
            day=_day_in(words) or outer.day,
            site=site_named(name) or outer.site,
            season=int(season[1] or season[2]) if season else outer.season,
            is_optional=outer.is_optional or (not names_problems and marks_optional(words)),
            is_aside=outer.is_aside or marks_an_aside(words) or self._people.find(name) is not None,
        )
