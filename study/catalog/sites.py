"""The online judges: how their addresses look, and what members call them."""

import difflib
import functools
import re
import unicodedata
from typing import NamedTuple


class Site(NamedTuple):
    host: str
    # The groups of this pattern, joined with "-", are the problem's id on the site.
    path: str
    address: str = ""
    short_names: str = ""
    # Too short to trust in running text. They count in the name of a file or a folder.
    abbreviations: str = ""
    # The numbers that its problems can have. None do on a site that goes by names.
    numbers: tuple[range, ...] = ()
    # What BaekjoonHub calls its folder for this site.
    folder: str = ""
    calls_functions: bool = False

    def has(self, number: int) -> bool:
        return any(number in run for run in self.numbers)


# A course shows a problem on a card, whose kind is no part of the problem's name.
CODETREE_CARDS = ("intro", "challenge", "test")
SITES = {
    "boj": Site(
        host=r"acmicpc\.net|boj\.kr|icpc\.me|noj\.am",
        path=r"^/(?:problem/|submit/)?(\d+)",
        address="https://www.acmicpc.net/problem/{}",
        short_names="boj|baekjoon|bj|백준",
        abbreviations="baekjun|acmicpc|solvedac",
        numbers=(range(1000, 36_000),),
        folder="백준",
    ),
    "programmers": Site(
        host=r"programmers\.co\.kr",
        path=r"/lessons/(\d+)",
        address="https://school.programmers.co.kr/learn/courses/30/lessons/{}",
        short_names="programmers|pgs|prg|pro|프로그래머스",
        abbreviations="pg|pgm|pgms|prgs|prgms|prog|programmer|프그",
        # It numbers problems among its lessons, so they come in runs.
        numbers=(range(1829, 1846), range(12_899, 12_988), range(17_676, 17_688), range(42_576, 1_000_000)),
        folder="프로그래머스",
        calls_functions=True,
    ),
    "leetcode": Site(
        host=r"leetcode(?:-cn)?\.(?:com|cn)",
        path=r".*/problems/([\w-]+)",
        address="https://leetcode.com/problems/{}/",
        short_names="leetcode|lc|리트코드|릿코드",
        abbreviations="leet|ltc|lt",
        numbers=(range(1, 5000),),
        calls_functions=True,
    ),
    "swea": Site(
        host=r"swexpertacademy\.com",
        path=r"contestProbId=([\w-]+)",
        short_names="swea",
        abbreviations="sw|swe|sea|swexpert|swexpertacademy",
        numbers=(range(1200, 30_000),),
        folder="SWEA",
    ),
    "jungol": Site(
        host=r"jungol\.co\.kr",
        path=r"^/problem/(\d+)",
        address="https://jungol.co.kr/problem/{}",
        short_names="jungol|정올",
        abbreviations="jol|jo",
        numbers=(range(500, 20_000),),
    ),
    "codeup": Site(
        host=r"codeup\.kr",
        path=r"^/problem\.php\?id=(\d+)",
        address="https://codeup.kr/problem.php?id={}",
        short_names="codeup|코드업",
        numbers=(range(1000, 10_000),),
    ),
    "lintcode": Site(r"lintcode\.com", r"/problem/([\w-]+)", "https://www.lintcode.com/problem/{}/"),
    "goorm": Site(r"goorm\.io", r"/exam/(\d+)"),
    "algospot": Site(r"algospot\.com", r"/problem/read/(\w+)", "https://algospot.com/judge/problem/read/{}"),
    "softeer": Site(
        r"softeer\.ai",
        r"/practice/(\d+)|(eid)=(\d+)",
        abbreviations="소프티어",
        numbers=(range(6200, 12_000),),
    ),
    "codetree": Site(
        host=r"codetree\.ai",
        path=rf"/(?:problems/|curated-cards/(?:(?:{'|'.join(CODETREE_CARDS)})-)?)([\w-]+)",
        short_names="codetree|코드트리",
    ),
    "codeforces": Site(
        r"codeforces\.com", r"/(?:contest|gym|problemset/problem)/(\d+)/(?:problem/)?([A-Z]\d?)\b"
    ),
    "atcoder": Site(r"atcoder\.jp", r"/tasks/(\w+)"),
    "kattis": Site(r"kattis\.com", r"/problems/([\w.]+)", "https://open.kattis.com/problems/{}"),
    "hackerrank": Site(r"hackerrank\.com", r"/challenges/([\w-]+)"),
}
_SITE_BY_WORD = {
    word: name
    for name, site in SITES.items()
    for word in f"{name}|{site.short_names}|{site.abbreviations}".split("|")
    if word
}
_OFTEN_MISSPELT = ("baekjoon", "programmers", "leetcode")
# `backjoon` and `progarmmers` reach it, and `programs` does not.
_LEAST_LIKENESS = 0.85


@functools.cache
def site_named(word: str) -> str | None:
    word = unicodedata.normalize("NFKC", word).lower()
    if word not in _SITE_BY_WORD and word.isascii() and word.isalpha():
        word = next(iter(difflib.get_close_matches(word, _OFTEN_MISSPELT, cutoff=_LEAST_LIKENESS)), word)
    return _SITE_BY_WORD.get(word)


def site_at(host: str) -> str | None:
    for name, site in SITES.items():
        if re.fullmatch(rf"(.*\.)?({site.host})", host, re.IGNORECASE):
            return name
    return None


def site_of(problem: str | None) -> str | None:
    """The judge in an id such as `boj-9655`."""
    site, _, key = (problem or "").partition("-")
    return site if key and site in SITES else None


def address_of(problem: str) -> str:
    site = site_of(problem)
    key = problem.removeprefix(f"{site}-")
    # LeetCode's addresses hold a problem's name, and never its number.
    if not site or (site == "leetcode" and key.isdecimal()):
        return ""
    return SITES[site].address.format(key)


def is_abbreviation(word: str) -> bool:
    site = site_named(word)
    return site is not None and word.lower() in SITES[site].abbreviations.split("|")
