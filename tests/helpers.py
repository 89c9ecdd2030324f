import os
import sys
from pathlib import Path

import pytest
from hypothesis import strategies as st

from study.languages.table import Languages
from study.languages.toolchain import MissingToolchain, locate

PROJECT = Path(__file__).parents[1]
DOUBLE = {
    "problems/double/problem.toml": 'title = "Double"\ntime_limit = 1\nmemory_limit = 64\n',
    "problems/double/tests/small.in": "2\n",
    "problems/double/tests/small.out": "4\n",
    "problems/double/tests/large.in": "21\n",
    "problems/double/tests/large.out": "42\n",
}
# Accepted on programmers-12900, but for n = 1, which is beyond the judge.
FORGETS_ONE_COLUMN = """def solution(n):
    ways = [1, 2]
    while len(ways) < n:
        ways.append((ways[-1] + ways[-2]) % 1_000_000_007)
    return ways[-1]
"""
DOUBLER = "print(2 * int(input()))\n"
PARITY = """n = int(input())
print("SK" if n % 2 else "CY")
"""
TABLE = """n = int(input())
wins = [False] * (n + 1)
for i in range(1, n + 1):
    wins[i] = not wins[i - 1] or (i >= 3 and not wins[i - 3])
print("SK" if wins[n] else "CY")
"""
OVERFLOW = """#include <cstdio>
#include <vector>
int main() {
    int n;
    scanf("%d", &n);
    std::vector<int> wins(n + 1);
    wins[1] = 1; wins[2] = 0;
    for (int i = 3; i <= n; i++) wins[i] = !wins[i - 1] || !wins[i - 3];
    puts(wins[n] ? "SK" : "CY");
}
"""
QUICK_TO_BUILD = ("python", "javascript", "c")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX system")


def require(is_here, what):
    """CI sets STUDY_REQUIRE_TOOLCHAINS, so that nothing skips there unnoticed."""
    if not is_here:
        (pytest.fail if os.environ.get("STUDY_REQUIRE_TOOLCHAINS") else pytest.skip)(f"needs {what}")


def needs(language):
    try:
        locate(Languages()[language])
    except MissingToolchain as missing:
        require(False, missing)


def each_language(languages):
    """Runs a test once a language. One worker takes all of a language's, so that they can share a build."""

    def marked(language):
        pace = [] if language in QUICK_TO_BUILD else [pytest.mark.slow]
        return pytest.param(language, marks=[pytest.mark.xdist_group(language), *pace])

    return pytest.mark.parametrize("language", [marked(language) for language in languages])


def writeup(problem="boj 9655", time="40 min", reasoning="Parity flips.", lessons="Look first."):
    sections = {"Link": problem, "Time spent": time, "Reasoning": reasoning, "Lessons": lessons}
    return "\n".join(f"## {heading}\n\n{text}\n" for heading, text in sections.items())


def fenced(code, language=""):
    return f"```{language}\n{code.rstrip()}\n```\n"


def pull(body="", paths=(), comments=(), **fields):
    """One merged pull request by member-a, as gh prints it. A comment is a login and a text."""
    return {
        "number": 7,
        "title": "Stones",
        "url": "https://example.com/pull/7",
        "author": {"login": "member-a"},
        "body": body,
        "createdAt": "2026-12-15T03:00:00Z",
        "state": "MERGED",
        "files": [{"path": path, "additions": 9, "deletions": 0} for path in paths],
        "comments": [
            {"author": {"login": login}, "body": text, "createdAt": f"2026-12-16T0{hour}:00:00Z"}
            for hour, (login, text) in enumerate(comments)
        ],
        **fields,
    }


def jumbles(*pieces):
    """Texts made of pieces that a reader gives meaning to."""
    return st.lists(st.sampled_from(pieces)).map("".join)


def in_rounds(*tables, layout="week{week}/{member}/{problem}", members="ab"):
    """A study.toml whose round 1 is 2026-03-02 to 03-08. A table may go on to describe the members."""
    roster = "".join(f"member-{letter} = {{}}\n" for letter in members)
    head = f'timezone = "Asia/Seoul"\nsite = "boj"\nlibrary = false\nlayout = "{layout}"\n'
    rounds = "[rounds]\nstart = 2026-03-02\ndays = 7\n"
    return {"study.toml": "\n".join([head, rounds, f"[members]\n{roster}", *tables, ""])}


def solved(*paths):
    """Files that differ, so that git sees no move between them."""
    return {path: f"{DOUBLER}# {path}\n" for path in paths}
