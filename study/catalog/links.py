"""Links and short names, turned into problem ids without the network."""

import functools
import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from study.catalog.sites import CODETREE_CARDS, SITES, site_at, site_named, site_of
from study.files import safe_name
from study.patterns import on_first_use

_IN_ADDRESS = r"""[^\s<>"'()\[\]|`]"""
URL = on_first_use(rf"https?://{_IN_ADDRESS}+")
YEAR = on_first_use(r"20[12]\d")
_ADDRESS = on_first_use(
    rf"(?<![\w.-])(?:https?://)?(?P<host>(?:[a-z0-9-]{{1,63}}\.){{1,4}}[a-z]{{2,6}})(?P<path>/{_IN_ADDRESS}*)",
    re.IGNORECASE,
)
# Most programs have none, and looking for this says so ten times sooner.
_END_OF_HOST = on_first_use(r"\.[a-z]{2,6}/", re.IGNORECASE)
_SHORT_NAMES = "|".join(f"(?P<{name}>{site.short_names})" for name, site in SITES.items() if site.short_names)
# Looking for these first makes a search of a whole program several times faster.
_FIRST_LETTERS = "".join({name[:1] for site in SITES.values() for name in site.short_names.split("|")})
_SHORT_FORM = on_first_use(
    rf"(?=[{_FIRST_LETTERS}])(?<![a-z])(?:{_SHORT_NAMES})[\s\]_#.:)-]{{0,4}}(?P<number>\d{{1,7}})(?!\d)",
    re.IGNORECASE,
)
_MARKDOWN_LABEL = on_first_use(r"\[(?P<title>(?:[^\[\]]|\[[^\[\]]*\])*)\]\s?\(\s*<?$")
_ANCHOR_TEXT = on_first_use(r"[^<>]{0,80}>(?P<title>[^<]{1,200})</?a", re.IGNORECASE)
_LONGEST_LABEL = 200
# The end of an unknown site's address says most about the problem.
_ADDRESS_TAIL = 40
_DIGEST_LENGTH = 6


@dataclass(frozen=True)
class Link:
    site: str
    key: str | None
    url: str = ""
    title: str = ""

    @property
    def problem(self) -> str | None:
        return f"{self.site}-{self.key}" if self.key else None


def _title_around(address: re.Match[str]) -> str:
    """As in `[title](address)`, or `<a href="address">title</a>`."""
    text = address.string
    before = text[max(0, address.start() - _LONGEST_LABEL) : address.start()]
    label = _MARKDOWN_LABEL.search(before)
    if not label and "href" in before:
        label = _ANCHOR_TEXT.match(text, address.end())
    return label["title"].strip() if label else ""


def addresses_in(text: str) -> Iterator[Link]:
    if not _END_OF_HOST.search(text):
        return
    for address in _ADDRESS.finditer(text):
        if site := site_at(address["host"]):
            found = re.search(SITES[site].path, address["path"], re.ASCII)
            key = "-".join(filter(None, found.groups())) if found else None
            yield Link(site, key, f"https://{address['host']}{address['path']}", _title_around(address))


def short_names_in(text: str) -> Iterator[Link]:
    """As in `백준 9655` or `PGS_12946`."""
    for found in _SHORT_FORM.finditer(unicodedata.normalize("NFKC", text)):
        site = next(name for name, matched in found.groupdict().items() if matched)
        number = int(found["number"])
        # As in `PGS 2024 카카오 인턴십`.
        if not YEAR.fullmatch(found["number"]) or SITES[site].has(number):
            yield Link(site, str(number))


def find_link(text: str) -> Link | None:
    """The first problem that the text points to, or else the first judge that it mentions."""
    addresses = list(addresses_in(text))
    to_problems = (link for link in addresses if link.key)
    return next(to_problems, None) or next(short_names_in(text), None) or next(iter(addresses), None)


@functools.lru_cache(maxsize=4096)
def find_problem(text: str) -> str | None:
    link = find_link(text)
    return link.problem if link else None


def _words_of(url: str) -> str:
    parts = urlsplit(url)
    host, _, _ = parts.netloc.removeprefix("www.").rpartition(".")
    words = unquote(f"{parts.path} {parts.query}")
    if len(words) > _ADDRESS_TAIL:
        # What is cut off may be all that tells two problems apart.
        host += " " + hashlib.sha256(words.encode()).hexdigest()[:_DIGEST_LENGTH]
    return f"{host} {words[-_ADDRESS_TAIL:]}".replace("=", " ")


def card_ids(problem: str) -> list[str]:
    """What a stored folder may call a CodeTree problem: its id with the kind of its card."""
    site, _, key = problem.partition("-")
    return [f"{site}-{kind}-{key}" for kind in CODETREE_CARDS] if site == "codetree" else []


@functools.lru_cache(maxsize=4096)
def id_for(name: str) -> str:
    """The id for whatever a member typed: a link, a short name, or free words."""
    if site_of(name) and re.fullmatch(r"[\w-]+", name):
        return safe_name(name)
    if problem := find_problem(name):
        return safe_name(problem)
    if URL.fullmatch(name):
        name = _words_of(name)
    first_word, _, rest = name.strip().partition(" ")
    if rest and (site := site_named(first_word)):
        name = f"{site} {rest}"
    return safe_name(name.lower())
