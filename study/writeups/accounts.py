"""What members write about a solution, in its comments or beside it: its topic, its figures and its idea."""

import itertools
import re
from collections.abc import Iterable, Sequence

from study.model import Account
from study.patterns import on_first_use

# A declared topic stands near the top.
_OPENING_CHARACTERS = 3000
_LONGEST_TOPIC = 60
_LONGEST_QUOTE = 200
_SHORTEST_GIST = 12
_MOST_GIST_LINES = 3
_MOST_TIMEOUTS = 2

# In code, an English key could as well be a field's name, so there it needs a comment's mark.
_TOPIC = on_first_use(
    r"\n(?:(?:[^\w\n]{0,12}(?:(?:사용한?|문제|풀이) ?)?(?:알고리즘(?: ?(?:분류|유형))?|분류|유형)"
    r"|[ \t]*(?:#+|//+|/?\*+|-)[ *]*(?:algorithms?|topics?|category|tags?))"
    r"[ *\]]*[:：][ \t*]*(?P<topic>\w.*)$"
    # BaekjoonHub's README.
    r"|#+ 분류\s+(?P<listed>\w.*)$)",
    re.MULTILINE | re.IGNORECASE,
)
_TIER = on_first_use(
    r"(?:^# \[|(?:티어|난이도|레벨|tier|difficulty|level)\W{1,4})"
    r"(?P<tier>(?:bronze|silver|gold|platinum|diamond|ruby) ?(?:IV|V|I{1,3}|[1-5])\b"
    r"|(?:브론즈|실버|골드|플래티넘|다이아) ?[1-5]|(?:level|lv\.?) ?[0-5]|D[1-8]\b|easy\b|medium\b|hard\b)",
    re.IGNORECASE,
)
_TIME = on_first_use(r"(?<![\w.,])(?P<number>\d[\d,]*(?:\.\d+)?) ?(?P<unit>ms)(?![a-z])", re.IGNORECASE)
_MEMORY = on_first_use(r"(?<![\w.,])(?P<number>\d[\d,]*(?:\.\d+)?) ?(?P<unit>[km]b)(?![a-z])", re.IGNORECASE)
# Such a line holds the problem's limit, one test's figures, or a comparison of two tries.
_NOT_A_RESULT = on_first_use(r"제한|limit|테스트 ?\d|->|→|이내|이하|이므로", re.IGNORECASE)
_IDEA_HEAD = on_first_use(
    r"(?:문제 ?)?(?:풀이|접근|해결|아이디어|approach|idea|intuition)(?: ?(?:방법|방식|과정|법))? ?\d?\s*"
    r"(?:$|[:>：\]]\s*(?P<rest>.*))",
    re.IGNORECASE,
)
# Another part of a comment begins, as with `Time complexity:` or `# Code`.
_OTHER_HEAD = on_first_use(
    r"복잡도|complexity|big.?o\b|^(?:time|space|code|tc|sc)\b|^\w{1,12} ?:$", re.IGNORECASE
)
TIMEOUT = on_first_use(
    r"시간 ?초과|효율성.{0,8}(?:실패|탈락)|\bTLE\b|time limit exceed|timed? ?out", re.IGNORECASE
)
_MARKS = on_first_use(r"^(?:[\s#/*>\"'=•-]|\d+[.)] |<li>)+|(?:[\s/*\"'=]|</li>)+$")
_MARKUP = on_first_use(r"^\s*(?:!\[|<img|\||https?://)")
# `O(N^2)은 시간 초과` says enough. `시간 초과` alone does not say of what.
_LEAST_BESIDE_TIMEOUT = 6


def declared_topic(text: str) -> str:
    # A line break is far quicker to search for than a line's start.
    found = _TOPIC.search("\n" + text[:_OPENING_CHARACTERS])
    return (found["topic"] or found["listed"]).strip(" \t\r*/`")[:_LONGEST_TOPIC] if found else ""


def account_in(comments: Sequence[str], readme: Sequence[str], reasoning: Sequence[str]) -> Account:
    """`readme` is the markdown beside the solution, and `reasoning` that part of it, if it is a write-up."""
    everything = [*readme, *comments]
    results = [line for line in everything if not _NOT_A_RESULT.search(line)]
    tiers = (found["tier"] for found in map(_TIER.search, everything) if found)
    return Account(
        tier=next(tiers, ""),
        time=_only_figure(_TIME, results),
        memory=_only_figure(_MEMORY, results),
        gist=_gist(reasoning) or _gist(_under_idea_head(comments), " / "),
        timeouts=_timeouts([*reasoning, *comments]),
    )


def _only_figure(pattern: re.Pattern[str], lines: Iterable[str]) -> str:
    """Of several, nothing says which is this code's."""
    figures = {(found["number"], found["unit"]) for line in lines for found in pattern.finditer(line)}
    if len(figures) != 1:
        return ""
    number, unit = figures.pop()
    return f"{number} {'ms' if unit.lower() == 'ms' else unit.upper()}"


def _plain(line: str) -> str:
    return _MARKS.sub("", line)


def _under_idea_head(comments: Sequence[str]) -> list[str]:
    lines = [_plain(line).lstrip("[") for line in comments]
    for position, line in enumerate(lines):
        if head := _IDEA_HEAD.fullmatch(line):
            following = [head["rest"] or "", *lines[position + 1 :]]
            return list(itertools.takewhile(_goes_on, itertools.dropwhile(lambda one: not one, following)))
    return []


def _goes_on(line: str) -> bool:
    return bool(line) and not _OTHER_HEAD.search(line)


def _gist(lines: Iterable[str], between: str = " ") -> str:
    """A comment's lines are often steps with no full stop, which a space alone would run together."""
    said = [_plain(line) for line in lines if not _MARKUP.match(line)]
    gist = between.join([line for line in said if line][:_MOST_GIST_LINES])
    return _cut(gist) if len(gist) >= _SHORTEST_GIST else ""


def _timeouts(lines: Iterable[str]) -> tuple[str, ...]:
    notes = [_plain(line) for line in lines if TIMEOUT.search(line) and not _MARKUP.match(line)]
    telling = [
        note for note in notes if len(re.findall(r"\w", TIMEOUT.sub("", note))) >= _LEAST_BESIDE_TIMEOUT
    ]
    return tuple(map(_cut, dict.fromkeys(telling)))[:_MOST_TIMEOUTS]


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE].rstrip()}…"
