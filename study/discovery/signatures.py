"""Finding a member in a file's name, wherever it stands: `1234_java_member-a`, `member-a-2`."""

import functools
import itertools
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import replace
from typing import NamedTuple

from study.discovery.words import FILLER, LANGUAGES, NOBODY, any_of, is_shelf
from study.files import fold, nfc
from study.patterns import on_first_use
from study.workspace.history import History
from study.workspace.layout import Layout, Place

_RUN = on_first_use(r"\d+|[A-Za-z]+|[^\W\d_A-Za-z]+")
# With no roster to say otherwise, a layout that puts the member there is believed even of one letter.
_INITIALS = on_first_use(r"[A-Za-z]{1,3}")
# A Korean full name is telling even with no space before it.
_KOREAN_NAME_LENGTH = 3
_NO_PART_OF_A_LOGIN = on_first_use(r"\d{3}|[^\x00-\x7f]| ")
_SEPARATORS = " _-.,()[]"
# No login has an underscore or a space, so what they set apart is no part of one.
_ASIDE = rf"(?:\d{{3,}}|{any_of(LANGUAGES)}\d?)"
_ASIDES = on_first_use(rf"^(?:{_ASIDE}[_ ]+)+|(?:[_ .]+{_ASIDE})+(?:_\d)?$", re.IGNORECASE)


class Signature(NamedTuple):
    before: str
    name: str
    after: str

    @property
    def rest(self) -> str:
        return f"{self.before.strip(_SEPARATORS)} {self.after.strip(_SEPARATORS)}".strip()


def _spans(text: str) -> Iterator[tuple[int, int]]:
    yield 0, len(text)
    runs = list(_RUN.finditer(text))
    for first, last in itertools.combinations_with_replacement(runs, 2):
        yield first.start(), last.end()
    for run in runs:
        if not run[0].isascii() and len(run[0]) > _KOREAN_NAME_LENGTH:
            yield run.end() - _KOREAN_NAME_LENGTH, run.end()


class Names:
    """Names to look for, in any letter case, as whole words."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {name.casefold() for name in names}

    def __bool__(self) -> bool:
        return bool(self._names)

    def __contains__(self, name: str | None) -> bool:
        return name is not None and name.casefold() in self._names

    def all_in(self, text: str) -> list[Signature]:
        """The longest first."""
        spans = [(start, end) for start, end in _spans(text) if text[start:end] in self]
        spans.sort(key=lambda span: span[0] - span[1])
        return [Signature(text[:start], text[start:end], text[end:]) for start, end in dict.fromkeys(spans)]

    def find(self, text: str) -> Signature | None:
        return next(iter(self.all_in(text)), None)


@functools.cache
def without_asides(name: str) -> str:
    """`member-a`, from `1234_java_member-a`."""
    return _ASIDES.sub("", name)


@functools.cache
def without_names(text: str, names: tuple[str, ...]) -> str:
    """Where one of them begins or ends it. In the middle of words it is more likely one of them."""
    if not any(name.casefold() in text.casefold() for name in names):
        return text
    for found in Names(names).all_in(text):
        if NOBODY.covers(found.before) or NOBODY.covers(found.after) or "_" in found.before[-1:]:
            return found.rest
    return text


def file_name(path: str) -> str:
    stem, _ = posixpath.splitext(posixpath.basename(path))
    return stem


class _Signers:
    """Reads again the files whose name the layout takes for a stranger's."""

    def __init__(self, layout: Layout, places: Mapping[str, Place | None], history: History) -> None:
        self._layout = layout
        self._history = history
        self._paths_by_name: dict[str, list[str]] = defaultdict(list)
        for path, place in places.items():
            if place and place.member:
                name = without_asides(place.member) if place.is_signed else place.member
                may_be_initials = not layout.members and _INITIALS.fullmatch(name)
                if layout.lists(name) or may_be_initials or not NOBODY.covers(name):
                    self._paths_by_name[name.casefold()].append(path)
        self._authors = functools.cache(self._find_authors)
        self._seen = Names([*self._paths_by_name, *layout.members])

    def _find_authors(self, name: str) -> Set[str]:
        paths = self._paths_by_name.get(name.casefold(), ())
        return {origin.author for origin in map(self._history.origin, paths) if origin}

    @functools.cached_property
    def _has_one_committer(self) -> bool:
        return len({author for name in self._paths_by_name for author in self._authors(name)}) <= 1

    def _are_two_people(self, stranger: str, other: str) -> bool:
        strangers, others = self._authors(stranger), self._authors(other)
        is_authors_own = fold(stranger) in map(fold, strangers)
        return bool(strangers) and strangers.isdisjoint(others) and (bool(others) or is_authors_own)

    def _outranks(self, other: str, stranger: str) -> bool:
        """Whether a file that has both names is the other's."""
        is_part_of_other = stranger.casefold() in other.casefold() and not self._layout.lists(other)
        if is_part_of_other or self._are_two_people(stranger, other):
            return False
        inside = Names([other]).find(stranger)
        if not inside or NOBODY.covers(inside.rest) or _NO_PART_OF_A_LOGIN.search(inside.rest):
            return True
        # `kim-minji` may be a newcomer, or what kim calls a second solution. Only history can tell.
        return bool(self._authors(stranger)) and not self._has_one_committer

    def _is_signed_by_another(self, path: str, name: str) -> bool:
        return any(self._outranks(found.name, name) for found in self._seen.all_in(file_name(path)))

    @functools.cached_property
    def _members(self) -> Names:
        strangers = (name for name in self._paths_by_name if not self._layout.lists(name))
        own_names = [
            name
            for name in strangers
            if not all(self._is_signed_by_another(path, name) for path in self._paths_by_name[name])
        ]
        return Names([*self._layout.members, *own_names])

    def _signed(self, path: str) -> Place | None:
        readings = []
        for place in self._layout.signed_places(path):
            if signature := self._members.find(place.member or ""):
                readings.append(
                    replace(place, member=signature.name, problem=place.problem or signature.rest)
                )
        telling = (place for place in readings if not FILLER.covers(place.problem))
        return next(telling, None) or next((place for place in readings if place.problem), None)

    def reread(self, path: str, place: Place | None) -> Place | None:
        is_settled = place and place.member and (not place.is_signed or self._layout.lists(place.member))
        if is_settled or (place and place.member and place.member in self._members):
            return place
        if signed := self._signed(path):
            return signed
        if not place or not place.member:
            return place
        # The name is nobody's, as in `1234_java`.
        unsigned = next(iter(self._layout.signed_places(path)))
        return replace(unsigned, member=None, problem=unsigned.problem or file_name(path))


def _place_below_shelf(layout: Layout, path: str) -> Place | None:
    """A folder of members who left is no member, though a pattern may take it for one."""
    place = layout.place(path)
    top, _, below = path.partition("/")
    if place and place.member == top and not layout.lists(top) and is_shelf(top):
        return layout.place(below) or place
    return place


def place_all(layout: Layout, paths: Iterable[str], history: History) -> dict[str, Place | None]:
    """Together, since one file's name may make a member known who is harder to find in another's."""
    spellings = {path: nfc(path) for path in paths}
    places = {path: _place_below_shelf(layout, path) for path in spellings.values()}
    if layout.has_signed_files:
        signers = _Signers(layout, places, history)
        places = {path: signers.reread(path, place) for path, place in places.items()}
    return {path: places[spelling] for path, spelling in spellings.items()}
