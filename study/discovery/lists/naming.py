"""The problems that one cell or one line of a list names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from study.catalog import links
from study.catalog.sites import SITES, site_named, site_of
from study.discovery.index import Index
from study.discovery.lists.labels import marks_optional, opens_optional, opens_required
from study.discovery.mentions import labelled
from study.discovery.names import LEAST_TELLING_NUMBER, read_name, without_remark
from study.discovery.words import NOBODY
from study.model import ProblemMatch, ProblemSource

_LINK = re.compile(r"\[(?P<label>(?:[^\[\]]|\[[^\[\]]*\])*)\]\((?P<address>[^()\s]*)\)")
# Up to the next comma or the like that is outside links and brackets.
_PART = re.compile(rf"(?:{_LINK.pattern}|{links.URL.pattern}(?<!,)|\([^()]*\)|(?! / )[^,·;&])+")
_LABEL_OR_BOX = re.compile(r"^\s*\[[ xX]\]|^[^:]{1,20}:")


@dataclass(frozen=True)
class Named:
    # None for what should be a problem and cannot be read.
    match: ProblemMatch | None
    is_optional: bool = False


def without_addresses(text: str) -> str:
    return links.URL.sub("", _LINK.sub(r"\g<label>", text))


def points_to_a_judge(text: str) -> bool:
    return any(links.addresses_in(text))


def site_among(cells: list[str]) -> str | None:
    """The judge that a row names in a cell of its own."""
    return next(filter(None, map(site_named, cells)), None)


class Namer:
    def __init__(self, index: Index) -> None:
        self._index = index

    def outright(self, text: str) -> list[Named]:
        """By links, or by a judge and a number, as in `BOJ_1234, 2345`. Other words are remarks."""
        named = []
        site = None
        for part, is_optional in self._parts(text):
            matches = self._linked(part) or self._short_names(without_addresses(part), site)
            if matches and not points_to_a_judge(part):
                site = site_of(matches[-1].problem)
            named += [Named(match, is_optional) for match in matches]
        return named

    def loosely(self, text: str, site: str | None) -> list[Named]:
        """By bare numbers or titles, for a place in which problems are expected. Empty if none is one."""
        named = []
        for part, is_optional in self._parts(text):
            words = _LABEL_OR_BOX.sub("", without_addresses(part)).strip()
            if re.search(r"\d", words) or not NOBODY.covers(words):
                named.append(Named(self._titled(words) or self._numbered(words, site), is_optional))
        return named if any(one.match for one in named) else []

    def _parts(self, text: str) -> Iterator[tuple[str, bool]]:
        """Each with whether it is optional. After a member's name, it may be that member's alone."""
        label, colon, _ = without_addresses(text).partition(":")
        is_optional = bool(colon) and self._index.people.find(label.strip()) is not None
        for part in _PART.finditer(text):
            words = without_addresses(part[0]).strip(" /")
            if opens_optional(words) or opens_required(words):
                is_optional = opens_optional(words)
            yield part[0].strip(" /"), is_optional or marks_optional(words)

    def _match(self, name: str, title: str = "", url: str = "") -> ProblemMatch:
        match = self._index.match(name, ProblemSource.LEDGER)
        return replace(match, title=match.title or title, url=match.url or url)

    def _linked(self, text: str) -> list[ProblemMatch]:
        """A lone address may follow its title: `숨바꼭질 3 (골5 - https://…)`."""
        linked = [link for link in links.addresses_in(text) if link.problem]
        before, bracket, _ = text.partition("(")
        beside = before if bracket and len(linked) == 1 and not points_to_a_judge(before) else ""
        titles = (labelled(link.problem or "", link.title or beside).title for link in linked)
        return [
            self._match(link.problem or "", title, link.url)
            for link, title in zip(linked, titles, strict=True)
        ]

    def _short_names(self, words: str, last_site: str | None) -> list[ProblemMatch]:
        named = list(links.short_names_in(words))
        title = read_name(words).title if len(named) == 1 else ""
        if not named and last_site and (match := self._numbered(words, last_site)):
            return [match]
        return [self._match(link.problem or "", title) for link in named]

    def _numbered(self, words: str, site: str | None) -> ProblemMatch | None:
        name = read_name(words.strip())
        is_a_year = name.title and links.YEAR.fullmatch(str(name.number))
        if not name.number or name.is_glued or name.is_padded or is_a_year or re.search(r"\d[./~-]\d", words):
            return None
        site = name.site or site
        if not site and name.number >= LEAST_TELLING_NUMBER:
            site = self._site_with(name.number)
        if not site or (SITES[site].numbers and not SITES[site].has(name.number)):
            return None
        return self._match(f"{site}-{name.number}", name.title)

    def _site_with(self, number: int) -> str | None:
        """The one on which members have solved that number, or else the group's usual one."""
        in_use = [site for site in SITES if f"{site}-{number}" in self._index.problems_in_use]
        return in_use[0] if len(in_use) == 1 else self._index.workspace.settings.site

    def _titled(self, words: str) -> ProblemMatch | None:
        """A title that fits several problems names the one that members have solved, or none."""
        if known := self._index.workspace.problems.known(words):
            return self._match(known)
        for title in (words, without_remark(words), read_name(words).whole):
            namesakes = set() if title.isdecimal() or NOBODY.covers(title) else self._index.titled(title)
            meant = namesakes & self._index.problems_in_use or namesakes
            if len(meant) == 1:
                return self._match(*meant)
        return None
