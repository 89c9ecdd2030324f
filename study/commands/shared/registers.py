"""Gathering a group's work, with the failures that its earlier reports found."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from study.discovery.accounting import files_in, misnamed_programs, unaccounted
from study.discovery.dates import with_dates
from study.discovery.index import Index
from study.discovery.partners import partners_copies
from study.discovery.pull_requests import awaiting_merge, with_pulls
from study.discovery.selecting import find
from study.discovery.submissions import Found
from study.group.assignments import Assignments
from study.group.register import Register
from study.group.work import works_in
from study.model import Unplaced
from study.workspace.pulls import Pull
from study.workspace.root import Workspace

REPORTS = "reports"
_REPORT_NAME = re.compile(r"[12]\d{3}-W\d\d|round-[1-9]\d{0,3}")
# At a report's end. Totals need every period's failures, and judging them all again would take hours.
_FAILURES = re.compile(rb"\n<!-- study: failed ([\da-f ]+) -->\s*<!-- study: sum \w+ -->\s*\Z")


@dataclass(frozen=True)
class Gathered:
    found: Found
    unplaced: tuple[Unplaced, ...]
    assignments: Assignments
    register: Register


def report_files(workspace: Workspace) -> list[Path]:
    """Newest first. By length first, so that round-10 is newer than round-9."""
    paths = (workspace.root / REPORTS).glob("*.md")
    reports = [path for path in paths if _REPORT_NAME.fullmatch(path.stem) and path.is_file()]
    return sorted(reports, key=lambda path: (len(path.stem), path.stem), reverse=True)


def failures_line(fingerprints: Iterable[str]) -> str:
    listed = " ".join(sorted(fingerprints))
    return f"\n<!-- study: failed {listed} -->\n" if listed else ""


def _recorded_failures(workspace: Workspace) -> frozenset[str]:
    lines = filter(None, (_FAILURES.search(path.read_bytes()) for path in report_files(workspace)))
    return frozenset(fingerprint for line in lines for fingerprint in line[1].decode().split())


def gather(index: Index, pulls: Sequence[Pull] = ()) -> Gathered:
    """Runs nothing. Raises UnusableHistory."""
    workspace = index.workspace
    found = with_dates(index, with_pulls(index, find(index), pulls))
    works = works_in(
        workspace, found, [*awaiting_merge(index, pulls), *partners_copies(index, found.solutions)]
    )
    unplaced = unaccounted(index, found, files_in(index))
    misnamed = with_dates(index, Found(tuple(misnamed_programs(index, unplaced)))).solutions
    assignments = Assignments(index)
    register = Register(
        workspace.settings,
        works,
        assignments.of,
        _recorded_failures(workspace),
        unread=works_in(workspace, Found(), misnamed),
    )
    return Gathered(found, unplaced, assignments, register)
