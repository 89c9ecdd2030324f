"""What the headings above a problem say of it: its round or day, and whether it is asked for at all."""

import re
from dataclasses import dataclass

from study.discovery.lists.naming import without_addresses
from study.discovery.lists.pieces import Text
from study.discovery.weeks import week_in, week_opening
from study.discovery.written_dates import DateStyle
from study.model import ProblemMatch
from study.workspace.people import People

_OPTIONAL_WORD = r"(?:선택|도전|자율|추가|보너스|bonus|extra|challenge)"
# Not as a title's word, as in `선택 정렬`.
_OPTIONAL = re.compile(
    rf"{_OPTIONAL_WORD} ?(?:문제|과제|사항|problems?)(?!\w)|\boptional\b"
    rf"|(?:^|[(\[])[\W_]*{_OPTIONAL_WORD} ?\d?\s*(?:$|[)\]:])",
    re.IGNORECASE,
)
_REQUIRED = re.compile(r"필수|required", re.IGNORECASE)
_ASIDE = re.compile(
    r"^\W*(?:비고|예시|ex\)|e\.g\.|(?:비슷한|유사|관련) ?문제|see also|references?\b|notes?\b)|^[^\[]*참고",
    re.IGNORECASE,
)
# A line that opens with a round, or is only a label, ranks below every heading.
_ROUND_LINE_LEVEL, _LABEL_LEVEL = 7, 8
_LONGEST_LABEL = 20


@dataclass(frozen=True)
class Scope:
    round: int | None = None
    # As written, since it may lack its year.
    day: str = ""
    is_optional: bool = False
    # Under a member's name, or under `참고`, a problem is not assigned.
    is_aside: bool = False
    level: int = 0

    @property
    def says_when(self) -> bool:
        return bool(self.round or self.day)


@dataclass(frozen=True)
class Slot:
    """A line or a cell that should name problems. With no `matches`, it cannot be read."""

    line: int
    matches: list[ProblemMatch]
    scope: Scope


def marks_optional(text: str) -> bool:
    return bool(_OPTIONAL.search(without_addresses(text).strip()))


def marks_an_aside(text: str) -> bool:
    return bool(_ASIDE.search(text))


def _is_a_label(words: str) -> bool:
    is_short = len(words) <= _LONGEST_LABEL or words.endswith(":")
    return is_short and bool(marks_optional(words) or marks_an_aside(words) or _REQUIRED.search(words))


class Scopes:
    """Those that are open, as a page is read from its top."""

    def __init__(self, people: People, folders_round: int | None) -> None:
        self._people = people
        self._open = [Scope(folders_round)]

    @property
    def current(self) -> Scope:
        return self._open[-1]

    def enter(self, line: Text, *, names_problems: bool) -> bool:
        """Returns whether the line opens one."""
        words = without_addresses(line.text).strip()
        week = week_in(words) if line.heading_level else week_opening(words)
        if line.heading_level or week:
            level = line.heading_level or _ROUND_LINE_LEVEL
        elif _is_a_label(words) and not names_problems:
            level = _LABEL_LEVEL
        else:
            return False
        self._open = [scope for scope in self._open if scope.level < level]
        outer = self.current
        inner = Scope(
            round=week[0] if week else outer.round,
            day=words if DateStyle().meanings(words) else outer.day,
            is_optional=outer.is_optional or (not names_problems and marks_optional(words)),
            is_aside=outer.is_aside or marks_an_aside(words) or self._people.find(words) is not None,
            level=level,
        )
        self._open.append(inner)
        return True
