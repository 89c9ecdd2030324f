"""Which member is running the command."""

from study import files
from study.discovery.index import Index
from study.errors import StudyError
from study.messages import msg


def _folders_committed_to(index: Index, emails: list[str]) -> set[str]:
    origins = ((entry.member, index.workspace.history.origin(entry.path)) for entry in index.entries)
    return {member for member, origin in origins if member and origin and origin.email in emails}


def whoever_is_here(index: Index) -> str:
    identities = index.workspace.history.identities()
    if not identities:
        hint = msg("Pass --member NAME, or run `git config user.name NAME`.")
        raise StudyError(msg("git does not know who you are"), hint=hint)
    if member := index.people.find(*identities):
        return member
    folders = _folders_committed_to(index, identities)
    # An organiser also commits other people's files, so only a single folder is proof.
    return folders.pop() if len(folders) == 1 else files.safe_name(identities[0])
