"""The problems that a group's markdown links to, with the titles that it gives them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from study.catalog import links
from study.catalog.links import Link
from study.discovery.names import read_name
from study.discovery.words import FILLER, NOBODY, Vocabulary
from study.files import nfc
from study.patterns import on_first_use

_LABEL_WORDS = Vocabulary(
    "link url here go to view problem question 링크 바로 가기 보기 문제 출처 주소 번호 이동 설명"
)
_HEADING = on_first_use(r"^#{1,3} +(.+)", re.MULTILINE)
# What sets a title apart from the rest of its line.
_BETWEEN_PIECES = on_first_use(r"\||<[^<>]*>|\*\*| / |\(?https?://\S*|\]\s?\(|\s\((?=[^()]*http)|\[[ xX]\]")
_MARKUP = on_first_use(r"://|<a |<img ")
# A tier's badge and its wrapping, as in `<sub>![Gold2]</sub> 개미굴`.
_BADGE = on_first_use(r"!\[[^\[\]]*\]|</?(?:su[bp]|b|i|em|strong|kbd|code|span)\b[^<>]*>")
_LONGEST_LINE = 2000
_LONGEST_LABEL = 150
_LONGEST_TITLE = 80


@dataclass(frozen=True)
class Mention:
    """Somebody's word that a problem has a title, or also a number."""

    problem: str
    title: str = ""
    # For a problem whose id is a name, as in LeetCode's and SWEA's links.
    number: int | None = None
    url: str = ""
    guessed: bool = False


def labelled(problem: str, label: str, url: str = "") -> Mention:
    """Without the judge, the level and the number that a label such as `[Gold IV] 알파벳 - 1987` adds."""
    name = read_name(_BADGE.sub("", label[:_LONGEST_LABEL]).strip())
    _, _, key = problem.partition("-")
    is_its_number = str(name.number) == key or not key.isdecimal()
    title = name.title if name.number and is_its_number else name.whole
    is_title = len(title) <= _LONGEST_TITLE and not (_LABEL_WORDS.covers(title) or FILLER.covers(title))
    number = name.number if not key.isdecimal() else None
    return Mention(problem, title if is_title and not _MARKUP.search(label) else "", number, url)


def _pieces(line: str) -> list[str]:
    return [piece.strip(" []") for piece in _BETWEEN_PIECES.split(line) if piece.strip(" []")]


def _titled_by_line(mention: Mention, line: str, repeats: Counter[str]) -> Mention:
    """The nearest words before the link, or else after it. A column of topics or of names repeats itself."""
    before, _, after = line.partition(mention.url.removeprefix("https://"))
    for piece in [*reversed(_pieces(before)), *_pieces(after.partition(")")[2])]:
        found = labelled(
            mention.problem, piece.lstrip("-+*>0123456789.") if re.match(r"\d{1,2}\. ", piece) else piece
        )
        if found.title and repeats[piece] <= 1 and not NOBODY.covers(found.title):
            return replace(mention, title=found.title, number=mention.number or found.number)
    return mention


def _links_by_line(text: str) -> Iterator[tuple[str, list[Link]]]:
    for whole_line in nfc(text).split("\n"):
        line = whole_line[:_LONGEST_LINE]
        if "/" in line and (found := [link for link in links.addresses_in(line) if link.problem]):
            yield line, found


def _on_line(line: str, found: list[Link], repeats: Counter[str]) -> list[Mention]:
    mentions = [labelled(link.problem or "", link.title, link.url) for link in found]
    is_alone = len({mention.problem for mention in mentions}) == 1
    if is_alone and not any(mention.title for mention in mentions):
        return [_titled_by_line(mentions[0], line, repeats)]
    return mentions


def _titled_by_heading(mention: Mention, text: str) -> Mention:
    heading = _HEADING.search(nfc(text))
    found = labelled(mention.problem, heading[1]) if heading else mention
    return replace(mention, title=found.title, number=mention.number or found.number)


def mentions_in(text: str) -> list[Mention]:
    """One for each problem. A row copied from the one above often keeps its link, so the first counts."""
    lines = list(_links_by_line(text))
    repeats = Counter(piece for line, _ in lines for piece in set(_pieces(line)))
    by_problem: dict[str, Mention] = {}
    for line, found in lines:
        for mention in _on_line(line, found, repeats):
            if not by_problem.setdefault(mention.problem, mention).title:
                by_problem[mention.problem] = mention
    match list(by_problem.values()):
        case [only] if not only.title:
            return [_titled_by_heading(only, text)]
    return list(by_problem.values())
