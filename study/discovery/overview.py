"""How a repository reads, in a form that a person can check at a glance."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from study.catalog.sites import site_of
from study.discovery.accounting import files_in, unaccounted
from study.discovery.index import Entry, Index
from study.discovery.submissions import read_entries
from study.model import Unplaced
from study.workspace.settings import Member

_EXAMPLES = 5
_LEETCODE_SLUG = re.compile(r"(\d{4}-)?[a-z\d]+(-[a-z\d]+)*-[a-z]+")


@dataclass(frozen=True)
class Overview:
    patterns: tuple[str, ...]
    # With their numbers of solutions, the busiest first.
    members: tuple[tuple[Member, int], ...]
    not_members: tuple[str, ...]
    examples: tuple[Entry, ...]
    solutions: int
    # Those whose path names nobody.
    by_author: int
    with_id: int
    guessed: int
    by_title_alone: int
    without_problem: tuple[str, ...]
    unplaced: tuple[Unplaced, ...]


def _solutions(index: Index) -> list[Entry]:
    sources = [entry for entry in index.entries if not entry.is_markdown]
    return sources or [entry for entry in index.entries if entry.clues.adopted_place]


def _examples(solutions: list[Entry]) -> tuple[Entry, ...]:
    """One for each of the commonest forms of path, by as many members as can be."""
    by_form = defaultdict(list)
    for entry in solutions:
        by_form[entry.path.count("/"), site_of(entry.problem), entry.member].append(entry)
    examples: list[Entry] = []
    groups = sorted(by_form.values(), key=len, reverse=True)
    for group in groups:
        if all(group[0].member != example.member for example in examples):
            examples.append(group[len(group) // 2])
    return tuple(examples[:_EXAMPLES])


def overview_of(index: Index) -> Overview:
    settings, catalog = index.workspace.settings, index.workspace.problems
    solutions = _solutions(index)
    counts = Counter(entry.member for entry in solutions if entry.member)
    matches = [entry.match for entry in solutions if entry.match]
    with_id = [match for match in matches if site_of(match.problem) or catalog.known(match.problem)]
    return Overview(
        patterns=settings.layout.patterns,
        members=tuple(
            (settings.members.get(name, Member(name)), count) for name, count in counts.most_common()
        ),
        not_members=settings.layout.not_members,
        examples=_examples(solutions),
        solutions=len(solutions),
        by_author=sum(
            bool(entry.member and entry.clues.place and not entry.clues.place.member) for entry in solutions
        ),
        with_id=len(with_id),
        guessed=sum(match.guessed for match in with_id),
        by_title_alone=len(matches) - len(with_id),
        without_problem=tuple(entry.path for entry in solutions if not entry.match),
        unplaced=unaccounted(index, read_entries(index, index.entries), files_in(index)),
    )


def usual_site(index: Index) -> str | None:
    """The judge to assume for a name that mentions none."""
    names = [place.problem for place in index.placement.places.values()]
    sites = Counter(filter(None, (site_of(entry.problem) for entry in index.entries)))
    slugs = sum(bool(_LEETCODE_SLUG.fullmatch(name)) for name in names)
    if 2 * slugs > len(names) and 2 * (sites.total() - sites["leetcode"]) < len(names):
        return "leetcode"
    return max(sites, key=sites.__getitem__, default=None)
