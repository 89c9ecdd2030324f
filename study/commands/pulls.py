"""`study pulls`: the pull requests in a file, so that the step that runs members' code needs no token."""

import re
from pathlib import Path

from study import files
from study.commands.shared.publishing import refuse_overwriting
from study.errors import StudyError
from study.messages import msg
from study.workspace.gh import fetch_pulls
from study.workspace.root import Workspace

_A_LIST_OF_PULLS = re.compile(r'\s*(\Z|\[\s*(\]|\{.*"createdAt"))', re.DOTALL)


def save_pulls(workspace: Workspace, path: Path) -> tuple[StudyError, ...]:
    if path.exists() and not _A_LIST_OF_PULLS.match(files.decode(path.read_bytes(), path)):
        raise refuse_overwriting(path, msg("Choose another name."))
    fetched = fetch_pulls(workspace.root)
    files.replace(path, fetched.document)
    return fetched.warnings
