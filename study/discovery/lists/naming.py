"""The problems that one cell or one line of a list names."""

import re
from collections.abc import Iterator
from dataclasses import replace

from study.catalog import links
from study.catalog.sites import SITES, site_named, site_of
from study.discovery.index import Index
from study.discovery.mentions import labelled
from study.discovery.names import LEAST_TELLING_NUMBER, read_name, without_remark
from study.discovery.words import NOBODY
from study.model import ProblemMatch, ProblemSource

_LINK = re.compile(r"\[(?P<label>(?:[^\[\]]|\[[^\[\]]*\])*)\]\((?P<address>[^()\s]*)\)")
_BETWEEN_PROBLEMS = re.compile(r"[,\n·;&]| / ")
_LABEL_OR_BOX = re.compile(r"^\s*\[[ xX]\]|^[^:]{1,20}:")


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

    def outright(self, text: str) -> list[ProblemMatch]:
        """By a link, or else by a judge and a number, as in `BOJ_1234, 2345`."""
        linked = [link for link in links.addresses_in(text) if link.problem]
        if linked:
            return [self._linked(link, text, is_alone=len(linked) == 1) for link in linked]
        return list(self._short_names(without_addresses(text)))

    def loosely(self, text: str, site: str | None = None) -> list[ProblemMatch]:
        """By a bare number or a title, for a place in which a problem is expected."""
        words = _LABEL_OR_BOX.sub("", without_addresses(text))
        if match := self._titled(words):
            return [match]
        parts = _BETWEEN_PROBLEMS.split(words)
        matches = [self._titled(part) or self._numbered(part, site) for part in parts if part.strip()]
        return list(filter(None, matches))

    def _match(self, name: str, title: str = "", url: str = "") -> ProblemMatch:
        match = self._index.match(name, ProblemSource.LEDGER)
        return replace(match, title=match.title or title, url=match.url or url)

    def _linked(self, link: links.Link, text: str, *, is_alone: bool) -> ProblemMatch:
        problem = link.problem or ""
        label = link.title or (text.partition("(")[0] if is_alone else "")
        return self._match(problem, labelled(problem, label).title, link.url)

    def _short_names(self, text: str) -> Iterator[ProblemMatch]:
        site = None
        for part in _BETWEEN_PROBLEMS.split(text):
            named = list(links.short_names_in(part))
            for link in named:
                site = link.site
                yield self._match(link.problem or "", read_name(part).title if len(named) == 1 else "")
            if site and not named and (match := self._numbered(part, site)):
                yield match

    def _numbered(self, text: str, site: str | None) -> ProblemMatch | None:
        name = read_name(text.strip())
        if not name.number or name.is_glued or name.is_padded or re.search(r"\d[./~-]\d", text):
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

    def _titled(self, text: str) -> ProblemMatch | None:
        """A title that fits several problems names the one that members have solved, or none."""
        title = without_remark(text.strip())
        if not title or title.isdecimal() or NOBODY.covers(title):
            return None
        known = self._index.workspace.problems.known(title)
        namesakes = {known} if known and not site_of(title) else self._index.titled(title)
        meant = namesakes & self._index.problems_in_use or namesakes
        return self._match(*meant) if len(meant) == 1 else None
