"""`study pr`: a pull request's body, from its write-ups, their code and their verdicts."""

from dataclasses import dataclass, replace
from pathlib import Path

from study.commands.shared.examining import Examiner, with_other_solvers
from study.commands.shared.running import Running
from study.discovery.accounting import files_in, unaccounted
from study.discovery.changes import changes_since
from study.discovery.index import Index
from study.discovery.selecting import find
from study.discovery.submissions import Found
from study.errors import StudyError
from study.messages import msg
from study.model import Role, Unplaced
from study.reporting import github
from study.reporting.escaping import Markdown, one_line
from study.reporting.omissions import left_out
from study.reporting.pages import Pages
from study.reporting.pull_request import code_sections, with_code_inlined
from study.workspace.root import Workspace

# Long code gives way first, so that the verdicts at the end always fit.
_ROOM_FOR_WRITEUPS = github.BODY_LIMIT * 3 // 4
_LONGEST_TITLE = 100


@dataclass(frozen=True)
class Described:
    title: str
    body: str
    warnings: tuple[StudyError, ...]


def _bodies(found: Found) -> list[Markdown]:
    final = [solution for solution in found.solutions if solution.role is Role.SOLUTION]
    bodies = [
        with_code_inlined(writeup, [solution for solution in final if solution.writeup == writeup.path])
        for writeup in found.writeups
    ]
    described = {writeup.path for writeup in found.writeups}
    bodies.append(code_sections([solution for solution in final if solution.writeup not in described]))
    return list(filter(None, bodies))


def _title(found: Found) -> str:
    matches = [one.match for one in found.solutions or found.writeups if one.match]
    names = [match.title or match.problem for match in matches] or [one.name for one in found.solutions]
    return one_line(", ".join(dict.fromkeys(names)) or found.writeups[0].path, _LONGEST_TITLE)


def describe_pull_request(
    workspace: Workspace, path: Path | None, base: str | None, running: Running
) -> Described:
    index = Index(workspace)
    everything = found = find(index, [path] if path else ())
    files = files_in(index, [path] if path else ())
    unplaced: tuple[Unplaced, ...] = ()
    if not path:
        changes = changes_since(index, base)
        found, files, unplaced = changes.own_part(everything), changes.own_files(files), changes.unjudgeable
    unplaced += unaccounted(index, everything, files)
    if found.is_empty:
        hint = msg("Work on a branch (`git switch -c NAME`), or run `study pr submissions/MEMBER/PROBLEM`.")
        raise next(iter(left_out(unplaced)), StudyError(msg("there is no submission to describe"), hint=hint))
    with running.session(workspace) as session:
        checked = Examiner(session, index, found).examine_all(running.progress)
        checked = replace(with_other_solvers(session, index, checked), unplaced=unplaced)
    locale = workspace.settings.locale
    room = _ROOM_FOR_WRITEUPS // max(1, len(found.writeups))
    bodies = [Markdown(github.shortened(body, room, locale)) for body in _bodies(found)]
    text = Pages(workspace).text("pr.md", bodies=bodies, checked=checked)
    warnings = (*checked.faults, *checked.asides, *left_out(unplaced))
    return Described(_title(found), github.shortened(text, github.BODY_LIMIT, locale), warnings)
