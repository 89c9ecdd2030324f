"""Which judge a program was written for, by how it takes its input and gives its answer."""

import re

from study.catalog.sites import SITES
from study.patterns import on_first_use

_READS_INPUT = on_first_use(
    r"\binput\s*\(|stdin|System\.`?in\b|scanf|\bcin\s*>>|getline|getchar|read_?line|readln|readFileSync"
    r"|\.F?Scan|\bgets\b|\bopen\(0|Console\.Read|standardInput",
    re.IGNORECASE,
)
_HAS_SOLUTION_FUNCTION = on_first_use(r"\bsolution\s*(\(|=\s*(\(|function|lambda|\w+\s*=>))")
# For JavaScript, LeetCode gives a documented `var` in its place.
_HAS_SOLUTION_CLASS = on_first_use(r"\b(class|impl|object)\s+Solution\b|\*/\s*var \w+ = function\b")
# SWEA wants each answer after its case's number: `#1 42`.
_NUMBERS_ITS_CASES = on_first_use(
    r"""["'`]\#(\{\w*\s*(\+\s*1)?\}|%[ds]|\$\{?\w)
    | ["']\#["']\s*(\+|<<|\)\s*\.append)\s*\(?\s*(str\()?(\+\+)?(t|tc|i|test\w*|case\w*)\b
    | print\(\s*["']\#["']\s*,\s*(t|tc|i|test\w*|case\w*)\b""",
    re.VERBOSE | re.IGNORECASE,
)
_QUERY = on_first_use(r"(?:\s*--.*\n)*\s*(?:select|with|set)\s[^(=]", re.IGNORECASE)
PLAIN_PROGRAM = frozenset(name for name, site in SITES.items() if not site.calls_functions) - {"swea"}


def sites_for(code: str) -> frozenset[str]:
    """Empty where the code does not tell."""
    if _READS_INPUT.search(code):
        return frozenset({"swea"}) if _NUMBERS_ITS_CASES.search(code) else PLAIN_PROGRAM
    if _HAS_SOLUTION_FUNCTION.search(code):
        return frozenset({"programmers"})
    if _HAS_SOLUTION_CLASS.search(code):
        return frozenset({"leetcode"})
    return frozenset({"programmers", "leetcode"} if _QUERY.match(code) else ())
