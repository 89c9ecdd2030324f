"""Every file that the layout places, with its member and problem."""

import functools
import os
import posixpath
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from study.discovery.clues import Clues, Surroundings
from study.discovery.identify import identify, identify_all
from study.discovery.ledger_rows import Ledgers
from study.discovery.ledgers import Row
from study.discovery.lore import Lore
from study.discovery.mentions import Mention, mentions_in
from study.discovery.placement import Placement
from study.files import nfc
from study.model import ProblemMatch, ProblemSource
from study.workspace.layout import Place
from study.workspace.people import People
from study.workspace.root import Workspace, is_markdown
from study.writeups import markdown

# Most groups have no write-ups, and `check` should not wait for the code that reads them.
if TYPE_CHECKING:
    from study.writeups.reading import Reader
    from study.writeups.required import Required

# A problem named by these finds its ledger row by id. For the others, the file's name finds the row.
_NAMED_OUTRIGHT = (ProblemSource.SETTINGS, ProblemSource.PATH, ProblemSource.WRITEUP)
# submissions/{member}/{problem}
_DEFAULT_DEPTH = 3


@dataclass(frozen=True)
class Entry:
    clues: Clues
    member: str | None = None
    match: ProblemMatch | None = None
    topic: str = ""
    ledger_row: Row | None = None
    # Files with the same submission share a write-up. None for a file outside the layout.
    submission: str | None = None

    @property
    def path(self) -> str:
        return self.clues.path

    @property
    def problem(self) -> str | None:
        return self.match.problem if self.match else None

    @property
    def is_markdown(self) -> bool:
        return self.clues.is_markdown


class Index:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.placement = Placement(workspace)
        self.ledgers = Ledgers(workspace, self.placement)
        self._surroundings = Surroundings(workspace, self.placement, self.ledgers)
        folder_names = [place.member for place in self.placement.places.values() if place.member]
        self.people = People.of(workspace.settings.members.values(), folder_names)

    def _read_mentions(self) -> list[Mention]:
        """In the default layout, a problem's folder says it all."""
        if self.workspace.settings.layout.is_default:
            return []
        posts = filter(is_markdown, self.placement.files)
        return [mention for path in posts for mention in mentions_in(self.placement.text(path))]

    @functools.cached_property
    def _clues(self) -> list[Clues]:
        return [
            Clues(self._surroundings, path, self.placement.files[path], place, self._member(path, place))
            for path, place in self.placement.places.items()
        ]

    @functools.cached_property
    def _identified(self) -> tuple[dict[Clues, ProblemMatch], Lore]:
        return identify_all(self._clues, Lore(self.workspace.problems, functools.cache(self._read_mentions)))

    def identify(self, clues: Clues) -> ProblemMatch | None:
        """Again, with a further clue. A problem that only other files' names give stays as it was."""
        _, lore = self._identified
        entry = self.at(clues.path) if clues.place else None
        return identify(clues, lore) or (entry.match if entry else None)

    def canonical(self, name: str) -> str:
        """The group's one id for a problem's name or link."""
        _, lore = self._identified
        return lore.canonical(name)

    def match(self, name: str, source: ProblemSource) -> ProblemMatch:
        """A problem under the group's one id for it, with the title that anyone gave it."""
        _, lore = self._identified
        match = self.workspace.problems.match(lore.canonical(name), source)
        title = match.title or lore.title_of(match.problem)
        return replace(match, title=title, url=match.url or lore.url_of(match.problem))

    def titled(self, title: str) -> set[str]:
        """The problems that the group, or else the library, calls so."""
        _, lore = self._identified
        by_id = {self.canonical(title)} & self.problems_in_use
        return set(lore.titled(title) or by_id or self.workspace.problems.titled(title))

    def reader(self, text: str) -> "Reader":
        """For markdown as one of this group's write-ups."""
        from study.writeups.reading import Reader

        return Reader(markdown.parse(text), self.canonical, self._required_sections)

    @functools.cached_property
    def _required_sections(self) -> tuple["Required", ...]:
        from study.discovery.writeup_habits import required_in

        return required_in(self.workspace)

    @functools.cached_property
    def entries(self) -> list[Entry]:
        matches, _ = self._identified
        placed = [self._placed(clues, matches.get(clues)) for clues in self._clues]
        return placed + [self._stray(path) for path in self.placement.strays]

    @functools.cached_property
    def _by_path(self) -> dict[str, Entry]:
        return {nfc(entry.path): entry for entry in self.entries}

    @functools.cached_property
    def _by_submission(self) -> dict[str, list[Entry]]:
        groups = defaultdict(list)
        for entry in self.entries:
            if entry.submission:
                groups[entry.submission].append(entry)
        return groups

    @functools.cached_property
    def _paths_by_problem(self) -> dict[str, list[str]]:
        paths = defaultdict(list)
        for entry in self.entries:
            if entry.problem:
                paths[entry.problem].append(entry.path)
        return paths

    @functools.cached_property
    def problems_in_use(self) -> frozenset[str]:
        return frozenset(self._paths_by_problem)

    def paths_of(self, problem: str) -> list[str]:
        return self._paths_by_problem.get(problem, [])

    def at(self, path: str) -> Entry | None:
        return self._by_path.get(nfc(path))

    def submitted_with(self, entry: Entry) -> list[Entry]:
        """The files of its submission, itself among them. A loose file has none."""
        return self._by_submission[entry.submission] if entry.submission else []

    def loose(self, path: str, file: Path) -> Entry:
        """A file that the layout does not place."""
        clues = Clues(self._surroundings, path, file)
        return Entry(clues, match=self.identify(clues))

    def awaited(self, path: str) -> Entry | None:
        """A source file that the layout would place, were it here."""
        place = self.workspace.settings.layout.place(path)
        if not place or self.at(path) or not self.workspace.languages.of_file(path):
            return None
        member = self.people.find(place.member) if place.member else None
        clues = Clues(self._surroundings, path, Path(os.devnull), place, member)
        return Entry(clues, member, self.identify(clues), place.topic)

    def _stray(self, path: str) -> Entry:
        entry = self.loose(path, self.placement.files[path])
        match nfc(path).split("/"):
            case [_, folder, _, *_]:
                return replace(entry, member=self.people.find(folder) or folder)
        return entry

    def _placed(self, clues: Clues, match: ProblemMatch | None) -> Entry:
        place = clues.place
        assert place
        entry = Entry(clues, clues.member, match, place.topic, submission=self._submission(clues.path, place))
        if not clues.adopted_place:
            return entry
        if match and match.source in _NAMED_OUTRIGHT and not match.guessed:
            return self._with_row(entry, self.ledgers.row_of_problem(place, match.problem))
        return self._with_row(entry, clues.ledger_row.row if clues.ledger_row else None)

    def _with_row(self, entry: Entry, row: Row | None) -> Entry:
        return replace(entry, topic=row.topic or entry.topic, ledger_row=row) if row else entry

    def _member(self, path: str, place: Place) -> str | None:
        if place.member:
            return self.people.find(place.member)
        origin = self.workspace.history.origin(path)
        if not origin:
            return None
        return self.people.find(origin.email, origin.author) or (
            None if origin.is_by_a_bot else origin.author
        )

    def _submission(self, path: str, place: Place) -> str:
        if self.workspace.settings.layout.is_default:
            return "/".join(path.split("/")[:_DEFAULT_DEPTH])
        stem, _ = posixpath.splitext(path)
        return posixpath.dirname(path) if place.own_folder else stem
