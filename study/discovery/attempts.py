"""Files that their names mark as no solution yet: `1234_시도.py`, `1234WA.cpp`, `fail/1234.py`."""

import re

from study.catalog import library
from study.discovery.index import Entry
from study.discovery.words import any_of
from study.files import fold
from study.patterns import on_first_use

_ENGLISH = any_of("attempt fail failed wrong wa tle mle unsolved incomplete wip timeout")
# `재시도` and `2차 시도` are further tries, which may well have passed.
_KOREAN = (
    r"(?<![재차째])(?<![차째][ _])시도|실패|오답|틀림|틀린|미완성?|미해결|못 ?[푼품]|못 ?풀었음|푸는 ?중"
    r"|(?:시간|메모리) ?초과|타임아웃"
)
_MARK = on_first_use(
    rf"(?<![a-z]){_ENGLISH}(?![a-z])|(?:{_KOREAN})(?:[ _]?(?:거|것|코드|버전|풀이))?(?![가-힣])",
    re.IGNORECASE,
)
_NUMBERED = on_first_use(r"attempt-\d+", re.IGNORECASE)


def _stands_apart(mark: re.Match[str]) -> bool:
    """Last, in brackets or before the number. Elsewhere it is a word of the title: `틀린 그림 찾기`."""
    before, after = mark.string[: mark.start()], mark.string[mark.end() :]
    is_last = re.fullmatch(r"[\W_]*\d?[\W_]*", after)
    is_in_brackets = before.endswith(("(", "[")) and re.match(r"\d?[)\]]", after)
    is_before_the_number = not before and re.match(r"[_ -]+([A-Za-z]{1,4}[_ ]?)?\d", after)
    return bool(is_last or is_in_brackets or is_before_the_number)


def is_attempt(entry: Entry) -> bool:
    *folders, name = entry.clues.names
    place = entry.clues.adopted_place
    if _NUMBERED.fullmatch(name):
        return True
    if place and any(
        _MARK.fullmatch(folder.removesuffix("s")) for folder in folders if folder != place.problem
    ):
        return True
    mark = next(filter(_stands_apart, _MARK.finditer(name)), None)
    # `wrong.py`, and a loose `my_wrong.py`, are how people name a file that they want to see fail.
    if not mark or mark[0] == name or not (entry.clues.place or entry.clues.name.has_problem_number):
        return False
    listing = library.listings().get(entry.problem or "")
    is_its_title = listing is not None and fold(mark[0]) in fold(listing.title)
    repeats_its_folder = bool(folders) and fold(folders[-1]).endswith(fold(name))
    return not is_its_title and not repeats_its_folder
