"""What the name of a file or a folder, or a link's label, says about a problem."""

import functools
import re
import unicodedata
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from study.catalog.sites import SITES, is_abbreviation, site_named
from study.discovery.words import FILLER, LANGUAGES, LEVELS, NOBODY, TRIES, any_of
from study.patterns import on_first_use

# A smaller number is as often an exercise's place in a list.
LEAST_TELLING_NUMBER = 1000
_LETTER = r"[^\W\d_]"
_START, _END = r"(?<![^\W_])", r"(?![^\W_])"
_MONTH, _DAY = r"(?:0[1-9]|1[0-2])", r"(?:0[1-9]|[12]\d|3[01])"
_DATE = on_first_use(
    rf"(?<!\d)(?:20[12]\d[._-]?{_MONTH}[._-]?{_DAY}|[12]\d([._-]){_MONTH}\1{_DAY})(?!\d)",
)
_MAYBE_DATE = on_first_use(rf"(?:19|2\d)?{_MONTH}{_DAY}")
_TAG = on_first_use(r"\[(?P<words>[^\[\]]*)\]")
# `Lv2`, `골드4`, `Gold IV`, `D3`, `week3`, `12주차`
_MARK = on_first_use(
    rf"{_START}(?:(?:{any_of(LEVELS)}|[골실브플])[\W_]?(?:\d|(?-i:[IV]{{1,3}}))|(?-i:[DBSGP])[1-8]"
    rf"|(?:week|day|round)[\W_]?\d{{1,3}}|\d{{1,3}}(?:주차|회차|차시|일차)){_END}",
    re.IGNORECASE,
)
_WORD = on_first_use(r"[A-Za-z]+|[^\W\d_A-Za-z]+")
_NUMBER = on_first_use(
    r"(?:(?P<word>[A-Za-z]+|[가-힣]+)(?P<gap>[\W_]{0,4}))?(?<!\d)(?P<digits>\d{1,7})(?!\d)번?"
)
_LONG_NUMBER = 4
_LEADING = on_first_use(
    rf"^[\W_]*(?:main|index|solution|sol|problem|prob|문제|풀이|q\d+|(?-i:[PBS])(?=_)|\d{{1,3}}(?=[_.)-][\W_]*(?!{_LETTER}[\W_])\w))"
    rf"(?:{_END}|(?=\d))",
    re.IGNORECASE,
)
_TRAILING = on_first_use(
    rf"(?:[_(.-]+ ?| (?=[a-z]))(?:{any_of(TRIES, LANGUAGES, 'solution sol 풀이')}[ _]?){{1,4}}\d?\)?$",
    re.IGNORECASE,
)
# What a judge adds to the title of a problem that has an easier or a harder twin.
_EDITION = on_first_use(r" ?\((Easy|Hard|Small|Large)\)")
_EDGES = " _-.,:;/|#*~`·"
_REMARK = on_first_use(r"\((?!Easy|Hard|Small|Large)[^()\d]*\)$")
_KOREAN_THEN_ENGLISH = on_first_use(r"(?P<title>.*[가-힣])(?P<remark>( [A-Za-z]{2,})+)")
_EMPTY_BRACKETS = on_first_use(r"\([\W_]*\)")


@dataclass(frozen=True)
class Name:
    site: str | None = None
    # The B of `B1234`, in lower case.
    letter: str = ""
    number: int | None = None
    # As `0001` is, where an exercise's index would not be.
    is_padded: bool = False
    # As `240906` and `1105` may.
    may_be_date: bool = False
    # Whether the title follows with no space between: `2016년`.
    is_glued: bool = False
    title: str = ""
    # With its number, which may belong to the title: `124 나라의 숫자`.
    whole: str = ""

    @property
    def has_problem_number(self) -> bool:
        if self.number is None:
            return False
        return self.number >= LEAST_TELLING_NUMBER or self.is_padded or self.site is not None


def _without_tag(tag: re.Match[str]) -> str:
    """Keeps what `[BOJ 1234]` says, and drops `[1차]` and `[Gold IV]`."""
    sites = [word for word in _WORD.findall(tag["words"]) if site_named(word) and not is_abbreviation(word)]
    number = re.fullmatch(r"[\W_]*(?:[A-Za-z가-힣]*?)[\W_]*(\d{3,6})번?\W*", tag["words"])
    is_whole = site_named(tag["words"].strip()) is not None
    kept = [tag["words"]] if is_whole else sites[:1]
    return f" {' '.join(kept)} {number[1] if number else ''} "


def _take_site(text: str) -> tuple[str | None, str]:
    """An abbreviation counts only before the title, where it cannot be one of its words."""
    for word in _WORD.finditer(text):
        site = site_named(word[0])
        before, after = text[: word.start()], text[word.end() :]
        is_in_front = FILLER.covers(before) and not after[:1].isalpha()
        if site and (is_in_front or not is_abbreviation(word[0])):
            return site, f"{before} {after}"
    return None, text


class _Rank(IntEnum):
    """How much a run of digits looks like a problem's number."""

    NONE = 0
    SHORT = 1
    LIKE_A_DATE = 2
    LONG = 3


class _Digits(NamedTuple):
    """A match of `_NUMBER`, and how it stands in its name."""

    found: re.Match[str]

    @property
    def text(self) -> str:
        return self.found["digits"]

    @property
    def after(self) -> str:
        return self.found.string[self.found.end() :]

    @property
    def is_long(self) -> bool:
        return len(self.text) >= _LONG_NUMBER

    @property
    def is_like_a_date(self) -> bool:
        return bool(_MAYBE_DATE.fullmatch(self.text))

    @property
    def is_in_front(self) -> bool:
        return FILLER.covers(self.found.string[: self.found.start("digits")])

    @property
    def stands_apart(self) -> bool:
        return not self.after[:1].isalpha() or self.found[0].endswith("번")

    @property
    def is_inside_a_phrase(self) -> bool:
        is_joined_to_a_word = bool(self.found["word"]) and not self.found["gap"]
        return is_joined_to_a_word and not self.stands_apart and not self.is_in_front


def _rank(digits: _Digits, site: str | None) -> _Rank:
    is_the_title = _EDITION.match(digits.after) and not (site and digits.is_in_front)
    if digits.is_inside_a_phrase or is_the_title:
        return _Rank.NONE
    if site and SITES[site].numbers and not SITES[site].has(int(digits.text)):
        return _rank_outside_the_judges_range(digits)
    if digits.is_long:
        return _Rank.LIKE_A_DATE if digits.is_like_a_date else _Rank.LONG
    return _Rank.SHORT if digits.is_in_front and digits.stands_apart else _Rank.NONE


def _rank_outside_the_judges_range(digits: _Digits) -> _Rank:
    """`PGS_3진법` begins with its title, and `swea 0809` with a day."""
    is_a_day = digits.is_like_a_date and digits.text.startswith("0")
    if is_a_day or not digits.stands_apart:
        return _Rank.NONE
    is_all_there_is = digits.is_in_front and not _WORD.search(digits.after)
    return _Rank.SHORT if digits.is_long or is_all_there_is else _Rank.NONE


def _tidy(text: str) -> str:
    words = _EMPTY_BRACKETS.sub(" ", text).replace("_", " ").split()
    tidy = " ".join(words).strip(_EDGES)
    return tidy.strip("()").strip(_EDGES) if tidy.count("(") != tidy.count(")") else tidy


def _title(text: str) -> str:
    text = text.strip(_EDGES)
    while leading := _LEADING.match(text):
        text = text[leading.end() :]
    title = _tidy(_TRAILING.sub("", text))
    if not title.isascii() and " " not in title:
        title = title.replace("-", " ")
    return "" if FILLER.covers(title) and "+" not in title else title


@functools.cache
def read_name(name: str) -> Name:
    text = _TAG.sub(_without_tag, unicodedata.normalize("NFKC", name))
    site, text = _take_site(_MARK.sub(" ", _DATE.sub(" ", text)))
    whole = _tidy(re.sub(r"^[\W_]*(?:main|solution)(?![a-z])", "", text, flags=re.IGNORECASE))
    ranks = {found: _rank(_Digits(found), site) for found in _NUMBER.finditer(text)}
    if not any(ranks.values()):
        return Name(site, title=_title(text), whole=whole)
    found = max(ranks, key=ranks.__getitem__)
    digits, word = found["digits"], found["word"] or ""
    begins_a_word = not text[: found.start()][-1:].isalnum()
    letter = word if len(word) == 1 and word.isascii() and begins_a_word else ""
    start = found.start() if letter or FILLER.covers(word) else found.start("digits")
    before, after = text[:start], text[found.end() :]
    return Name(
        site=site,
        letter=letter.lower(),
        number=int(digits),
        is_padded=digits.startswith("0") and len(digits) >= _LONG_NUMBER,
        may_be_date=bool(_MAYBE_DATE.fullmatch(digits)) and not letter,
        is_glued=after[:1].isalpha(),
        title=_title(after) or _title(before),
        whole=whole,
    )


def without_remark(title: str) -> str:
    """`타겟 넘버`, from `타겟 넘버 dfs` and `타겟 넘버(첫 풀이)`. A number may mark a sequel, and stays."""
    bare = _REMARK.sub("", title).strip()
    korean = _KOREAN_THEN_ENGLISH.fullmatch(bare)
    return korean["title"] if korean and NOBODY.covers(korean["remark"]) else bare
