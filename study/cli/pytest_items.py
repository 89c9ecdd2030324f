"""Solutions as pytest items, with the verdicts of `study check`."""

import functools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from study.cache import Cache
from study.commands.shared.examining import Examiner
from study.commands.shared.versions import each_version
from study.discovery.index import Entry, Index
from study.discovery.submissions import Found, read_entries, users_of
from study.errors import StudyError
from study.judge.session import Session
from study.messages import joined
from study.model import Solution, Verdict
from study.reporting.columns import unstyled
from study.reporting.terminal import result_lines
from study.workspace.locales import apparent_locale
from study.workspace.root import Workspace


class _Group:
    """One workspace, as one pytest process sees it."""

    def __init__(self, root: Path, config: pytest.Config) -> None:
        self._config = config
        self.index = Index(Workspace(root))
        self.entries = {entry.clues.file: entry for entry in self.index.entries}

    @functools.cached_property
    def session(self) -> Session:
        # xdist already keeps every core busy.
        is_xdist_worker = hasattr(self._config, "workerinput")
        session = Session(self.index.workspace, 1 if is_xdist_worker else None)
        self._config.add_cleanup(session.__exit__)
        return session


_GROUPS = pytest.StashKey[dict[Path, _Group]]()


class SolutionItem(pytest.Item):
    def __init__(self, *, group: _Group, solution: Solution, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._group = group
        self._solution = solution
        self.extra_keyword_matches.update(
            filter(None, (solution.member, solution.problem, solution.language))
        )

    def runtest(self) -> None:
        index = self._group.index
        result = Examiner(self._group.session, index, Found((self._solution,))).examine(self._solution)
        if result.verdict is Verdict.ACCEPTED and not result.hidden_bug:
            return
        headline, *details = map(unstyled, result_lines(result, index.workspace.settings.locale))
        story = "\n".join([headline, *details])
        if result.verdict is Verdict.ACCEPTED:
            self.warn(pytest.PytestWarning(story))
            return
        if result.verdict in (Verdict.SKIPPED, Verdict.UNTESTED) and not result.falls_short:
            pytest.skip(story)
        if not result.decides:
            pytest.xfail(headline)
        pytest.fail(story, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._solution.first_line - 1, self._solution.place


def _item_name(solution: Solution) -> str:
    name = solution.problem or "solution"
    return f"{name}-line-{solution.first_line}" if solution.first_line > 1 else name


class SolutionFile(pytest.File):
    def __init__(self, *, group: _Group, entry: Entry, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._group = group
        self._entry = entry

    def collect(self) -> Iterator[SolutionItem]:
        index = self._group.index
        if users_of(index, self._entry):
            return
        for solution in each_version(index.workspace, Cache(), read_entries(index, [self._entry]).solutions):
            yield SolutionItem.from_parent(
                self, name=_item_name(solution), group=self._group, solution=solution
            )


def _group_at(root: Path, config: pytest.Config) -> _Group:
    groups = config.stash.setdefault(_GROUPS, {})
    if root not in groups:
        try:
            groups[root] = _Group(root, config)
        except StudyError as error:
            complaint = joined(filter(None, (error.placed_message, error.hint)), ". ")
            raise pytest.UsageError(complaint.render(apparent_locale(root))) from None
    return groups[root]


def collector_for(root: Path, path: Path, parent: pytest.Collector) -> SolutionFile | None:
    group = _group_at(root, parent.config)
    entry = group.entries.get(path)
    return SolutionFile.from_parent(parent, path=path, group=group, entry=entry) if entry else None
