"""What can be learned about one file. Each clue is read only when a source asks for it."""

import functools
import posixpath
import re
import string
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from study.catalog import links
from study.discovery.ledger_rows import Ledgers, RowMatch
from study.discovery.names import Name, read_name
from study.discovery.paths import read_path, site_of_folders
from study.discovery.placement import Placement
from study.discovery.shapes import sites_for
from study.discovery.signatures import without_names
from study.errors import StudyError
from study.files import guessed_encoding, nfc, read_text
from study.languages.registry import support_for
from study.model import Encoding, ProblemMatch
from study.patterns import on_first_use
from study.workspace.layout import Place
from study.workspace.root import Workspace, is_markdown
from study.writeups import markdown

# Of a loose file's path, only this many names at the end say anything about it.
_NEAR_NAMES = 4
_EARLY_DAY = on_first_use(r"0[1-9](0[1-9]|[12]\d|3[01])")
# After `문제 링크` or `Problem`, or under the heading `Link`.
_LABELLED_ADDRESS = on_first_use(
    rf"(?:문제|problem|^#+ \W*link).{{0,40}}?\s{{0,3}}(?P<url>{links.URL.pattern})",
    re.IGNORECASE | re.MULTILINE,
)
_FENCED = on_first_use(r"```.*?```", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Surroundings:
    workspace: Workspace
    placement: Placement
    ledgers: Ledgers

    @functools.cached_property
    def _numbers_by_letter(self) -> dict[tuple[str | None, str], list[int]]:
        numbers = defaultdict(list)
        for place in self.placement.places.values():
            name = read_name(place.problem)
            if name.letter and name.number:
                numbers[place.member, name.letter].append(name.number)
        return numbers

    @functools.cached_property
    def _members_who_name_by_day(self) -> set[str | None]:
        return {
            place.member for place in self.placement.places.values() if _EARLY_DAY.fullmatch(place.problem)
        }

    def names_by_day(self, place: Place | None) -> bool:
        """Whether its member also has names such as `0928`, which no problem has."""
        return place is not None and place.member in self._members_who_name_by_day

    def numbers_after(self, letter: str, place: Place | None) -> list[int]:
        """All that one member has written after a letter, as in `P1234`."""
        return self._numbers_by_letter.get((place.member, letter), []) if place else []


@dataclass(frozen=True, eq=False)
class Clues:
    surroundings: Surroundings
    path: str
    file: Path
    # None for a loose file: one that the layout does not place.
    place: Place | None = None
    member: str | None = None
    # What --problem names.
    option: ProblemMatch | None = None
    # What the pull request that added this file, and no other solution, links to.
    pull_request: ProblemMatch | None = None

    @property
    def workspace(self) -> Workspace:
        return self.surroundings.workspace

    @property
    def adopted_place(self) -> Place | None:
        """Its place in a group's own layout, where a name may be anything, and not only a problem's id."""
        return None if self.workspace.settings.layout.is_default else self.place

    @property
    def is_markdown(self) -> bool:
        return is_markdown(self.path)

    @functools.cached_property
    def names(self) -> tuple[str, ...]:
        """The folders and the file's name, without the member's: a login may end in a number."""
        path = self.path if self.place else "/".join(self.file.parts[-_NEAR_NAMES:])
        stem, _ = posixpath.splitext(nfc(path))
        listed = self.workspace.settings.members.get(self.member or "")
        spelled = self.place.member if self.place else None
        own = [*(listed.names if listed else ()), *filter(None, [spelled])]
        *folders, file_name = stem.split("/")
        if self.place and self.place.problem in folders and file_name.rstrip(string.digits) == spelled:
            # In a problem's folder, `member-a12321` is another try, and has no problem's number.
            file_name = ""
        return tuple(without_names(name, tuple(own)) for name in (*folders, file_name))

    @functools.cached_property
    def name(self) -> Name:
        *folders, _ = self.names
        is_a_folder = self.place and self.place.problem in folders
        return read_path(self.names, self.place.problem if self.place and is_a_folder else None)

    @property
    def titles(self) -> list[str]:
        """What the name may be a title as, the fullest first."""
        name = self.name
        return [title for title in dict.fromkeys([name.whole, name.title]) if re.search(r"[^\W\d]", title)]

    @functools.cached_property
    def site(self) -> str | None:
        """The judge that the path names."""
        return self.name.site or site_of_folders(self.names[:-1])

    @functools.cached_property
    def shape(self) -> frozenset[str]:
        """The judges that the code may be written for. Empty where it does not tell."""
        if not self.is_markdown:
            return sites_for(self.text)
        return sites_for("\n".join(_FENCED.findall(self.text)))

    def read(self) -> str:
        """Raises StudyError."""
        return self._content

    @functools.cached_property
    def _content(self) -> str:
        """A link that a user names from outside the workspace may lead anywhere."""
        root = self.workspace.root
        is_guarded = self.workspace.exists and self.file.is_symlink() and self.file.is_relative_to(root)
        return read_text(self.file, root=root if is_guarded else None)

    def encoding_of(self, text: str) -> Encoding | None:
        """`text` is what `read` gave."""
        return None if text.isascii() else guessed_encoding(self.file.read_bytes())

    @functools.cached_property
    def text(self) -> str:
        """Empty where it cannot be read."""
        try:
            return self.read()
        except StudyError:
            return ""

    @functools.cached_property
    def ledger_row(self) -> RowMatch | None:
        place = self.adopted_place
        return self.surroundings.ledgers.row_of_file(place, self.path) if place else None

    def own_link(self) -> ProblemMatch | None:
        """The problem in a markdown file's link section."""
        if not self.is_markdown:
            return None
        from study.writeups.reading import Reader

        return Reader(markdown.parse(self.text), self.workspace.problems.canonical).linked_problem

    def _is_problems(self, folder: str, place: Place) -> bool:
        """A file such as `Main.java` leaves the naming to its folder, whatever the layout expects."""
        named = read_name(folder)
        is_named_by_it = bool(self.name.title) and named.title == self.name.title
        return folder == place.problem or (is_named_by_it and folder != place.member)

    @property
    def _writeup(self) -> str | None:
        """The README of a problem's folder, or the markdown of the file's own name."""
        placement = self.surroundings.placement
        folder = posixpath.dirname(self.path)
        is_problem_folder = self.place and self._is_problems(nfc(posixpath.basename(folder)), self.place)
        stem, _ = posixpath.splitext(self.path)
        readme = placement.readme_by_folder.get(folder) if is_problem_folder else None
        writeup = readme or f"{stem}.md"
        return writeup if writeup in placement.files else None

    def link_in_writeup(self) -> links.Link | None:
        writeup = self._writeup
        return self.surroundings.placement.opening_link(writeup) if writeup else None

    def address_in_writeup(self) -> str | None:
        """What it gives as the problem's, for a judge whose addresses are not known."""
        writeup = self._writeup
        found = _LABELLED_ADDRESS.search(self.surroundings.placement.text(writeup)) if writeup else None
        return found["url"] if found and not links.find_link(found["url"]) else None

    def link_in_comments(self) -> links.Link | None:
        """Only if the comments name one problem: a second link is a sign of "see also"."""
        language = self.workspace.languages.of_file(self.path)
        code = self.text if language else ""
        if not language or not links.find_link(code):
            return None
        found = [links.find_link(line) for _, line in support_for(language.id).comments(code)]
        to_problems = [link for link in found if link and link.problem]
        return to_problems[0] if len({link.problem for link in to_problems}) == 1 else None
