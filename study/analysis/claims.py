"""Complexities that members state, set beside the measured ones."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from study.languages.registry import support_for
from study.model import CLASSES, INCONCLUSIVE, Claim, Growth, Solution, Writeup
from study.patterns import on_first_use
from study.writeups.accounts import TIMEOUT

Resource = Literal["time", "memory"]

_BIG_O = r"(?<![A-Za-z])[OΘ]\s?\("
_MENTION = on_first_use(
    r"(?P<time>시간|\btime\b|\bT\.?C\b)"
    r"|(?P<memory>공간|메모리|\bspace\b|\bmemory\b|\bS\.?C\b)"
    # A short bound, which may hold brackets of its own, as `O(n log(n))` does.
    rf"|{_BIG_O}(?P<bound>(?:[^()\n]|\([^()\n]{{0,20}}\)){{1,40}})\)"
    # The `space` of `O(n) space`, and not of `O(n) space: O(1)`, where it starts the next claim.
    r"(?:\s*(?:extra )?(?:(?P<time_after>time|시간)|(?P<memory_after>space|memory|공간))\b"
    r"(?!\s*(?::|복잡도|complexity)))?",
    re.IGNORECASE,
)
_CLAUSE_END = on_first_use(r"[.;!] |, |이므로|라서|므로|지만|그래서|따라서|\b(?:so|but)\b")
_SUPPOSING = on_first_use(r"(?:하|풀|쓰|돌리|돌)면|\bwould\b|instead of|rather than|\bnaive", re.IGNORECASE)
_REJECTING = on_first_use(r"불가|안 ?[됨된돼]|너무 느|메모리 ?초과|too slow|\bwould\b", re.IGNORECASE)
# In lower case, and without spaces, brackets and multiplication signs.
_SPELLINGS = {
    "O(1)": r"1",
    "O(log n)": r"lo?g2?n",
    "O(n)": r"n",
    "O(n log n)": r"nlo?g2?n",
    "O(n^2)": r"n\^?2|nn",
    "O(n^3)": r"n\^?3|nnn",
    "O(2^n)": r"([2-9]|1\.\d+|φ)\^?n",
}
# A heading such as "Space complexity" speaks for this many lines below it.
_HEADING_REACH = 4
# The rest of a longer line is pasted data, and is not worth searching.
_LONGEST_LINE = 500


def stated_claims(solution: Solution, writeup: Writeup | None) -> tuple[Claim, ...]:
    """The first mention of each, in the solution's comments and then in its write-up."""
    claims = list(_claims(_comments(solution), solution.path))
    if writeup:
        claims += _claims(writeup.prose, writeup.path)
    firsts: dict[tuple[Resource, str], Claim] = {}
    for claim in claims:
        firsts.setdefault((claim.kind, claim.stated), claim)
    return tuple(firsts.values())


def _comments(solution: Solution) -> Iterable[tuple[int, str]]:
    # Finding comments takes a parser, which `check` should not load for code that can hold no claim.
    if not re.search(_BIG_O, solution.own_code, re.IGNORECASE):
        return ()
    return support_for(solution.language).comments(solution.own_code)


def _claims(lines: Iterable[tuple[int, str]], path: str) -> Iterator[Claim]:
    resource: Resource = "time"
    named_at = 0
    for number, line in lines:
        if number - named_at > _HEADING_REACH:
            resource = "time"
        for mention in _MENTION.finditer(line[:_LONGEST_LINE]):
            if named := _resource_named(mention):
                resource = named
                named_at = number
            if mention["bound"] and not _is_ruled_out(line, mention):
                yield Claim(resource, _class_of(mention["bound"]), path, number)


def _is_ruled_out(line: str, mention: re.Match[str]) -> bool:
    """As in `O(N^2)은 시간 초과`, where the bound is that of a way not taken."""
    *_, before = _CLAUSE_END.split(line[: mention.start()])
    after, *_ = _CLAUSE_END.split(line[mention.end("bound") : _LONGEST_LINE])
    is_too_slow = TIMEOUT.search(before) or TIMEOUT.search(after)
    return bool(is_too_slow or _SUPPOSING.search(before) or _REJECTING.search(after))


def _resource_named(mention: re.Match[str]) -> Resource | None:
    if mention["memory"] or mention["memory_after"]:
        return "memory"
    return "time" if mention["time"] or mention["time_after"] else None


def _class_of(bound: str) -> str:
    """One of the classes that can be measured, or else the bound as it was written."""
    lowered = unicodedata.normalize("NFKC", bound).lower().replace("**", "^")
    bare = re.sub(r"[\s*·×(){}\\_]", "", lowered)
    for name, spelling in _SPELLINGS.items():
        if re.fullmatch(spelling, bare):
            return name
    return f"O({bound.strip()})"


def weigh(claims: tuple[Claim, ...], growth: Growth | None, *, exact: bool) -> tuple[Claim, ...]:
    """Big O is an upper bound, so one above the measured class is wrong only if the measure is `exact`."""
    weighed = []
    for claim in claims:
        measured = _measured(growth, claim.kind)
        holds = None
        if claim.stated == measured:
            holds = True
        elif _is_only_one(claim, claims) and _contradicts(claim.stated, measured, exact=exact):
            holds = False
        weighed.append(replace(claim, holds=holds))
    return tuple(weighed)


def _measured(growth: Growth | None, resource: Resource) -> str:
    if not growth:
        return INCONCLUSIVE
    return growth.time if resource == "time" else growth.memory


def _is_only_one(claim: Claim, claims: tuple[Claim, ...]) -> bool:
    """Where several bounds are named, the others may describe other code."""
    return [other.kind for other in claims].count(claim.kind) == 1


def _contradicts(stated: str, measured: str, *, exact: bool) -> bool:
    if stated not in CLASSES or measured not in CLASSES:
        return False
    return exact or CLASSES.index(stated) < CLASSES.index(measured)
