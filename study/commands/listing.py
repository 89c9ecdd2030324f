"""`study list`: what was found, with nothing run."""

from collections.abc import Sequence
from pathlib import Path

from study.analysis.collecting import collector_paused
from study.cache import Cache
from study.commands.shared.approaches import unjudged_versions
from study.discovery.accounting import files_in, unaccounted
from study.discovery.dates import with_dates_if_known
from study.discovery.index import Index
from study.discovery.pull_requests import with_pulls
from study.discovery.selecting import find, unused_ties
from study.model import Checked
from study.workspace.pulls import Pull, doubts_about
from study.workspace.root import Workspace


@collector_paused()
def list_solutions(workspace: Workspace, paths: Sequence[Path], pulls: Sequence[Pull]) -> Checked:
    index = Index(workspace)
    in_files = find(index, paths)
    found = with_dates_if_known(index, with_pulls(index, in_files, pulls))
    results = unjudged_versions(workspace, Cache(), found.solutions)
    faults = workspace.problems.faults()
    warnings = (*found.warnings, *unused_ties(index), *faults, *doubts_about(pulls))
    unplaced = unaccounted(index, in_files, files_in(index, paths))
    return Checked(results, found.writeups, warnings=warnings, unplaced=unplaced)
