"""Whether the date of a file's first commit is its member's own."""

import functools
from collections import defaultdict

from study.discovery.index import Entry, Index
from study.discovery.weeks import week_of_path
from study.messages import Message, msg
from study.workspace.origins import Origin

# One commit with the work of this many rounds is an upload of what was done elsewhere.
_ROUNDS_OF_AN_UPLOAD = 3


class CommitDates:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._history = index.workspace.history
        self._members: dict[Origin, set[str | None]] = defaultdict(set)
        self._weeks: dict[Origin, set[range]] = defaultdict(set)
        for entry in index.entries:
            if origin := self._history.origin(entry.path):
                self._members[origin].add(entry.member)
                self._weeks[origin].update(filter(None, [week_of_path(entry.path, entry.clues.place)]))

    @functools.cached_property
    def _has_one_author(self) -> bool:
        """Then the author says nothing about whose commit it is."""
        return len({origin.email for origin in self._members}) == 1

    def _is_anothers(self, origin: Origin, member: str | None) -> bool:
        author = self._index.people.find(origin.email, origin.author)
        if author == member or self._has_one_author:
            return False
        return author is not None or len(self._members[origin]) > 1

    def doubt(self, entry: Entry, origin: Origin) -> Message | None:
        if origin.is_a_merge:
            return msg("that is when it was merged")
        if origin.is_by_a_bot or self._is_anothers(origin, entry.member):
            return msg("that is when {author} committed it", author=origin.author)
        if len(self._weeks[origin]) >= _ROUNDS_OF_AN_UPLOAD:
            return msg("that is when several rounds were uploaded at once")
        return None
