"""`study check`: verdicts for solutions, and findings for write-ups."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from study.commands.shared.examining import Examiner, with_other_solvers
from study.commands.shared.repeating import with_repeats
from study.commands.shared.running import Running
from study.discovery.accounting import files_in, unaccounted
from study.discovery.changes import Changes, changes_since
from study.discovery.index import Index
from study.discovery.problem_files import PROBLEMS, folder_of
from study.discovery.selecting import find, paths_meant, unused_ties
from study.discovery.submissions import Found
from study.model import MISSING_WRITEUP, Checked
from study.reporting import github
from study.workspace.root import Workspace, is_markdown


@dataclass(frozen=True)
class Scope:
    paths: Sequence[Path] = ()
    problem: str | None = None
    changed: bool = False
    # Naming a base asks for the changes too.
    base: str | None = None
    code_only: bool = False


def _blocking_only_its_own(checked: Checked, changes: Changes) -> Checked:
    """Another member's solution that new tests break is shown, but is not this change's to mend."""
    results = tuple(replace(result, blocking=changes.is_own(result.solution)) for result in checked.results)
    return replace(checked, results=results, shared_changes=changes.shared_paths)


def _files_in_scope(index: Index, scope: Scope, found: Found, changes: Changes | None) -> dict[str, Path]:
    """With the files of the problems that are judged, wherever the scope is."""
    workspace = index.workspace
    is_narrowed_to_solvers = scope.problem and not scope.paths
    files = {} if is_narrowed_to_solvers else files_in(index, scope.paths)
    if changes:
        files = changes.own_files(files)
    judged = {solution.problem for solution in found.solutions}
    folders = [
        name for name in workspace.problems.own_folders if workspace.problems.canonical(name) in judged
    ]
    if folders:
        files |= files_in(index, [workspace.root / PROBLEMS / name for name in folders])
    return files


def _with_everything_accounted_for(
    checked: Checked, index: Index, found: Found, files: dict[str, Path], changes: Changes | None
) -> Checked:
    folders = sorted(set(filter(None, map(folder_of, files))))
    faults = [*checked.faults, *filter(None, map(index.workspace.problems.fault_in, folders))]
    return replace(
        checked,
        unplaced=(*unaccounted(index, found, files), *(changes.unjudgeable if changes else ())),
        warnings=tuple(unused_ties(index)),
        faults=tuple({str(fault): fault for fault in faults}.values()),
    )


def _with_no_word_of_writeups(checked: Checked) -> Checked:
    results = tuple(result.without_note(MISSING_WRITEUP) for result in checked.results)
    unplaced = tuple(file for file in checked.unplaced if not is_markdown(file.path))
    return replace(checked, results=results, unplaced=unplaced)


def check(
    workspace: Workspace, scope: Scope, running: Running, *, dates: bool = False, other_solvers: bool = False
) -> Checked:
    """`dates` and `other_solvers` take time to find, so they are only for a format that shows them."""
    index = Index(workspace)
    scope = replace(scope, paths=paths_meant(index, scope.paths))
    everything = found = find(index, scope.paths, scope.problem)
    changes = changes_since(index, scope.base) if scope.changed or scope.base else None
    if changes:
        found = changes.affected_part(found)
    if dates:
        from study.discovery.dates import with_dates_if_known

        found = with_dates_if_known(index, found)
    if scope.code_only:
        found = replace(found, writeups=())
    with running.session(workspace) as session:
        checked = Examiner(session, index, found).examine_all(running.progress)
        checked = replace(
            checked, results=with_repeats(workspace, session.cache, checked.results, scope.problem)
        )
        if other_solvers:
            checked = with_other_solvers(session, index, checked)
    files = _files_in_scope(index, scope, found, changes)
    checked = _with_everything_accounted_for(checked, index, everything, files, changes)
    if scope.code_only:
        checked = _with_no_word_of_writeups(checked)
    return _blocking_only_its_own(checked, changes) if changes else checked


def summary_page(workspace: Workspace, checked: Checked, limit: int) -> str:
    from study.reporting.pages import Pages

    return github.shortened(
        Pages(workspace).text("check.md", checked=checked), limit, workspace.settings.locale
    )
