"""Which part of a write-up is which, whatever its author called the headings."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from study.files import fold
from study.model import Line
from study.patterns import on_first_use
from study.writeups.markdown import Document, Heading


class Kind(Enum):
    LINK = auto()
    TIME = auto()
    REASONING = auto()
    LESSONS = auto()
    CODE = auto()
    TOPIC = auto()
    SAMPLE_INPUT = auto()
    SAMPLE_OUTPUT = auto()


# Matched against a heading without its case, spaces and punctuation.
_NAMES = {
    Kind.LINK: r"(문제)?(링크|출처|주소)|문제|(problem)?(link|url)|problem",
    Kind.TIME: r"(총|풀이)?(소요된?|걸린|푼|풀이|해결)시간|시간|time(spent|taken)?|elapsedtime|duration",
    Kind.REASONING: r"(수도|슈도|의사)코드.*|(사고|풀이|해결)과정|(문제)?(풀이|접근|해결)(방법|방식|법)?"
    r"|아이디어|reasoning|(my)?approach|thoughtprocess|pseudocode"
    r"|(key)?idea|explanation|solution|intuition",
    Kind.LESSONS: r"새롭게알게된.*|새로알게된.*|(배운|느낀|알게된)(점|것|내용).*|소감|회고|후기"
    r"|lessons?(learn(ed|t))?|whatilearn(ed|t)|takeaways?|learnings|retrospective|til",
    Kind.CODE: r"(최종|전체|정답|소스|풀이|첫번째)?코드|(final|source|first)?code",
    Kind.TOPIC: r"(문제|알고리즘)?(유형|분류)|topics?|category|tags?",
    Kind.SAMPLE_INPUT: r"(예제입력|입력예[제시]?|(sample|example)input)\d*(복사)?",
    Kind.SAMPLE_OUTPUT: r"(예제출력|출력예[제시]?|(sample|example)output)\d*(복사)?",
}
_ANY_NAME = on_first_use("|".join(f"(?P<{kind.name}>{names})" for kind, names in _NAMES.items()))
# A heading's number, an :emoji: and a remark in brackets.
_DECORATION = on_first_use(r"^\d+[.)]\s|:\w+:|\(.*\)$")
_LONGEST_NAME = 80
_LABEL = on_first_use(
    r"[^\w*]{0,8}(?:(?P<bold>\*\*|__)(?P<name>.{1,40}?)(?P=bold)\s*:?|(?P<plain>[^:]{1,30}):(?!//))(?P<rest>.*)"
)
# These start a section only as a heading or in bold, never as a plain "label:" line.
_COMMON_WORD = on_first_use(r"시간|time|문제|problem|풀이|solution|코드|code|link|링크|url")
# A label ranks below every heading.
_LABEL_LEVEL = 7
_REPLY = on_first_use(r"(?:comment|review|reply) (?:by|from) @?(?P<author>\S+)", re.IGNORECASE)
# Bounds the work on a file with thousands of headings.
_MOST_SUBHEADINGS = 200


class Section(NamedTuple):
    # None under a heading that study does not know.
    kind: Kind | None
    name: str
    line: int
    # Its lines that are not empty, subheadings included.
    lines: tuple[Line, ...]
    # The same, without the subheadings.
    content: tuple[Line, ...]


class Reply(NamedTuple):
    """Where another person's comment begins in a saved discussion."""

    line: int
    author: str


class _Start(NamedTuple):
    line: int
    level: int
    kind: Kind | None
    name: str = ""
    # What follows the name on the same line, as in `Time: 40 min`.
    rest: str = ""

    def ends(self, earlier: "_Start") -> bool:
        """A main part's heading ends another part at any level, since authors mix levels freely."""
        is_main_heading = self.kind in (Kind.LINK, Kind.TIME, Kind.LESSONS) and self.level < _LABEL_LEVEL
        is_main = is_main_heading or self.kind is Kind.REASONING
        return self.level <= earlier.level or (is_main and self.kind is not earlier.kind)


def plain_name(heading: str) -> str:
    return fold(_DECORATION.sub("", heading[:_LONGEST_NAME].strip()))


def kind_named(name: str) -> Kind | None:
    found = _ANY_NAME.fullmatch(plain_name(name))
    return Kind[found.lastgroup] if found and found.lastgroup else None


def _heading_start(heading: Heading) -> _Start | None:
    if kind := kind_named(heading.text):
        return _Start(heading.line, heading.level, kind, heading.text)
    name, _, rest = heading.text.partition(":")
    if kind := kind_named(name):
        return _Start(heading.line, heading.level, kind, name, rest)
    # "40분" above a --- rule is a heading to markdown, but not to its author.
    return None if heading.underlined else _Start(heading.line, heading.level, None, heading.text)


def _label_start(line: Line) -> _Start | None:
    label = _LABEL.fullmatch(line.text)
    if not label:
        kind = kind_named(line.text)
        is_sample = kind in (Kind.SAMPLE_INPUT, Kind.SAMPLE_OUTPUT)
        return _Start(line.number, _LABEL_LEVEL, kind) if is_sample else None
    name = label["name"] or label["plain"]
    kind = kind_named(name)
    is_clear = label["bold"] or not _COMMON_WORD.fullmatch(fold(name))
    return _Start(line.number, _LABEL_LEVEL, kind, name, label["rest"]) if kind and is_clear else None


def replies(document: Document) -> list[Reply]:
    return [
        Reply(heading.line, found["author"])
        for heading in document.headings
        if (found := _REPLY.fullmatch(heading.text))
    ]


def _own_end(document: Document) -> int:
    return min((reply.line for reply in replies(document)), default=len(document.lines) + 1)


def own_prose(document: Document) -> tuple[Line, ...]:
    """What the author wrote outside code, before anyone replied."""
    lines = document.between(1, _own_end(document))
    return tuple(line for line in lines if line.text and line.number not in document.fenced)


def _starts(document: Document) -> Iterator[_Start]:
    headings = {heading.line: heading for heading in document.headings}
    for line in own_prose(document):
        heading = headings.get(line.number)
        if start := _heading_start(heading) if heading else _label_start(line):
            yield start


def _says_something(line: Line) -> bool:
    return bool(line.text.strip(" \t=_*>")) and not line.text.startswith("---")


def sections(document: Document, own_names: Collection[str] = ()) -> Iterator[Section]:
    """Those of a known kind, and those with one of a group's `own_names`, in their plain form."""
    starts = list(_starts(document))
    end = _own_end(document)
    titles = {start.line for start in starts if not start.rest.strip()}
    for position, start in enumerate(starts):
        if not start.kind and plain_name(start.name) not in own_names:
            continue
        later = starts[position + 1 : position + _MOST_SUBHEADINGS]
        stop = next((other.line for other in later if other.ends(start)), end)
        body = [Line(start.line, start.rest.strip()), *document.between(start.line + 1, stop)]
        lines = tuple(filter(_says_something, body))
        content = tuple(line for line in lines if line.number not in titles)
        yield Section(start.kind, start.name, start.line, lines, content)
