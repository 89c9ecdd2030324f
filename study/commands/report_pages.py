"""What `study report` writes: the period's page, the members' ledgers, the index and the README's grid."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from study import files
from study.commands.report import Reviewed
from study.commands.shared.publishing import is_ours, publish
from study.commands.shared.readme_grid import fill_region, marked_readme
from study.commands.shared.registers import REPORTS, failures_line, report_files
from study.errors import StudyError
from study.group.marks import blocks, fingerprint
from study.group.register import Register
from study.group.season import season_of
from study.reporting.pages import Pages
from study.workspace.root import Workspace
from study.workspace.rounds import Period


@dataclass(frozen=True)
class Published:
    page: Path
    warnings: tuple[StudyError, ...]


def _publish_page(pages: Pages, path: Path, reviewed: Reviewed) -> list[StudyError]:
    page = pages.page("report.md", path, week=reviewed.week)
    failing = (result for work in reviewed.register.works for result in work.results if blocks(result))
    record = failures_line({fingerprint(result.solution) for result in failing})
    return publish(path, replace(page, text=page.text + record))


def _publish_ledgers(
    pages: Pages, folder: Path, ledgers: dict[str, str], register: Register
) -> Iterator[StudyError]:
    """One that a person wrote is linked to, and left alone."""
    for member, name in ledgers.items():
        path = folder / name
        if is_ours(path):
            page = pages.page("ledger.md", path, member=member, works=register.works_by_member[member])
            yield from publish(path, page)


def _periods_of(workspace: Workspace, reports: list[str]) -> Iterator[Period]:
    rounds = workspace.settings.rounds
    for name in reports:
        _, is_a_round, number = name.partition("round-")
        if is_a_round and rounds:
            yield rounds.number(int(number))
        elif not is_a_round:
            with contextlib.suppress(StudyError):  # Somebody's own 2026-W99.md.
                yield Period.week(name)


def publish_report(workspace: Workspace, reviewed: Reviewed) -> Published:
    folder = workspace.root / REPORTS
    files.refuse_escape(folder / "members", workspace.root)
    pages = Pages(workspace)
    page = folder / f"{reviewed.week.period.file_stem}.md"
    ledgers = {
        member: f"members/{files.safe_name(member)}.md" for member in reviewed.register.works_by_member
    }
    warnings = _publish_page(pages, page, reviewed)
    warnings += _publish_ledgers(pages, folder, ledgers, reviewed.register)
    reports = [path.stem for path in report_files(workspace)]
    overview = {
        "reports": reports,
        "ledgers": ledgers,
        "season": season_of(reviewed.register, workspace.problems, list(_periods_of(workspace, reports))),
    }
    index = folder / "README.md" if is_ours(folder / "README.md") else folder / "index.md"
    warnings += publish(index, pages.page("index.md", index, **overview))
    try:
        if readme := marked_readme(workspace):
            grid = pages.page("readme.md", readme, index=workspace.relative(index), **overview)
            fill_region(readme, grid.text)
    except StudyError as error:
        warnings.append(error)
    return Published(page, tuple(warnings))
