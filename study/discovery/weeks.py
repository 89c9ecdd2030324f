"""The round that a path or a heading names: `week03`, `3주차`, `3Week`, `week1~2`."""

import datetime
import functools
import posixpath
import re
from collections.abc import Iterator

from study.files import nfc
from study.patterns import on_first_use
from study.workspace.layout import Place
from study.workspace.rounds import LAST_ROUND, Rounds

_NUMBERS = r"(?<![\d.])(\d{1,3})(?:\s?~\s?(\d{1,3}))?(?!\d)"
_WORD_FIRST = rf"(?<![a-z])(?:weeks?|wk|round|session)[\s_.#-]{{0,2}}{_NUMBERS}"
_NUMBER_FIRST = rf"{_NUMBERS}(?:st|nd|rd|th)?[\s_-]?(?:주 ?차|회 ?차|차시|weeks?(?![a-z]))"
_WEEK = on_first_use(f"{_WORD_FIRST}|{_NUMBER_FIRST}", re.IGNORECASE)
# Too short to look for among other words.
_SHORT_WEEK = on_first_use(rf"w{_NUMBERS}(?![a-z])|{_NUMBERS} ?[주회](?!\w)", re.IGNORECASE)
_ROUND_HEADING = on_first_use(r"주 ?차|회 ?차|차시|^\W*[주회]\W*$|week|round|session", re.IGNORECASE)
# In `11월 4주차`, the count begins again each month.
_MONTH = on_first_use(r"\d\s?월")
_SEASON_GAP = datetime.timedelta(weeks=4)
_FURTHEST_AHEAD = datetime.timedelta(weeks=26)
# A member whose number is further than this from the group's calendar counts their own submissions.
_MOST_DRIFT = 3


def _rounds_of(found: re.Match[str] | None) -> range | None:
    numbers = [int(number) for number in found.groups() if number] if found else []
    return range(numbers[0], max(numbers) + 1) if numbers and numbers[0] else None


@functools.cache
def week_opening(text: str) -> range | None:
    """The rounds that the text begins by naming."""
    bare = re.sub(r"^[\W_]+", "", text)
    return _rounds_of(_WEEK.match(bare) or _SHORT_WEEK.match(bare))


@functools.cache
def week_in(text: str) -> range | None:
    """The rounds that it names anywhere."""
    found = _WEEK.search(text)
    if found and not _MONTH.search(text[: found.start()]):
        return _rounds_of(found)
    return week_opening(text)


def names_a_round(cell: str, heading: str) -> int | None:
    """In a table, a bare number is a round under a heading such as `회차`."""
    if named := week_opening(cell):
        return named[0]
    number = re.fullmatch(r"[\W_]*(\d{1,3})[\W_]*", cell)
    if number and int(number[1]) and _ROUND_HEADING.search(heading):
        return int(number[1])
    return None


def _weeks_along(path: str, member: str | None) -> Iterator[range | None]:
    *folders, file_name = nfc(posixpath.splitext(path)[0]).split("/")
    for folder in folders:
        if folder != member:
            yield week_in(folder)
        if _MONTH.search(folder):
            return
    if file_name != member:
        yield _rounds_of(_WEEK.match(file_name))


def week_of_path(path: str, place: Place | None = None) -> range | None:
    """Members spell their folders in more ways than a layout lists, so its `{week}` comes last."""
    named = next(filter(None, _weeks_along(path, place.member if place else None)), None)
    if named or not place or not place.week or _MONTH.search(nfc(posixpath.dirname(path))):
        return named
    return range(int(place.week), int(place.week) + 1) if int(place.week) else None


def round_by_path(rounds: Rounds, named: range, date: datetime.date) -> int | None:
    """None for an earlier season's `week3`, and for a contest such as `Round 812`."""
    number = min(max(rounds.containing(date).number or 1, named[0]), named[-1])
    if number > LAST_ROUND:
        return None
    ahead = rounds.first_day(number) - date
    is_earlier_season = date < rounds.start and ahead > _SEASON_GAP
    return None if is_earlier_season or ahead > _FURTHEST_AHEAD else number


def round_by_own_word(rounds: Rounds, number: int, date: datetime.date) -> int | None:
    """In a ledger or a title. None for a newcomer's `1차시`, or a new term's."""
    drift = abs((rounds.containing(date).number or 1) - number)
    return round_by_path(rounds, range(number, number + 1), date) if drift <= _MOST_DRIFT else None
