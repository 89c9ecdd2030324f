"""Asking GitHub's `gh`, with no shell between: PowerShell 5.1 garbles whatever Korean passes through it."""

import json
import os
import shutil
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from study.errors import StudyError
from study.messages import msg, quoted
from study.workspace.pulls import FIELDS, LINE_COMMENTS, REQUESTS_UNREAD, Json

MOST_PULLS = 5000
_NOT_LOGGED_IN = 4
_LINE_COMMENTS_PATH = "repos/{owner}/{repo}/pulls/comments?per_page=100"
_LOG_IN = msg("Run `gh auth login`. In a workflow, set GH_TOKEN.")


class GhFailed(StudyError):
    def __init__(self, status: int, said: str) -> None:
        if status == _NOT_LOGGED_IN:
            super().__init__(msg("gh is not logged in"), hint=_LOG_IN)
        else:
            hint = msg("Check `gh auth status`, and that this repository and its branch are on GitHub.")
            super().__init__(msg("gh failed: {cause}", cause=quoted(said.strip() or str(status))), hint=hint)
        self.said = said


@dataclass(frozen=True)
class Fetched:
    # What `gh pr list` prints, with the comments on lines added.
    document: bytes
    warnings: tuple[StudyError, ...]


def _program() -> str:
    if found := shutil.which("gh"):
        return found
    hint = msg("Install it from cli.github.com, and run `gh auth login`.")
    raise StudyError(msg("gh, GitHub's command line, is not installed"), hint=hint)


def _pages(text: str) -> Iterator[list[Json]]:
    """An older `gh api --paginate` prints one list after another."""
    decoder = json.JSONDecoder()
    while text := text.lstrip():
        page, end = decoder.raw_decode(text)
        if not isinstance(page, list):
            raise ValueError(page)
        yield page
        text = text[end:]


def _ask(root: Path, *arguments: str) -> list[Json]:
    # With this set, gh would colour its JSON.
    env = {
        name: value for name, value in os.environ.items() if name not in ("GH_FORCE_TTY", "CLICOLOR_FORCE")
    }
    done = subprocess.run(
        [_program(), *arguments], cwd=root, env=env, stdin=subprocess.DEVNULL, capture_output=True
    )
    if done.returncode:
        raise GhFailed(done.returncode, done.stderr.decode(errors="replace"))
    try:
        return [item for page in _pages(done.stdout.decode()) for item in page]
    except ValueError:
        raise StudyError(msg("gh did not print a list"), hint=msg("Upgrade gh.")) from None


def _listed(root: Path) -> list[Json]:
    listing = ("pr", "list", "--state", "all", "--limit", str(MOST_PULLS), "--json")
    try:
        return _ask(root, *listing, FIELDS)
    except GhFailed as failure:
        # One team that the token may not read fails the whole list.
        if not any(sign in failure.said for sign in ("reviewRequests", "read:org")):
            raise
    pulls = _ask(root, *listing, FIELDS.replace(",reviewRequests", ""))
    return [pull | {REQUESTS_UNREAD: True} for pull in pulls]


def _line_comments(root: Path) -> dict[str, list[Json]]:
    """By their pull request's number, in the form of `gh pr list`'s own comments."""
    by_number = defaultdict(list)
    for comment in _ask(root, "api", "--paginate", _LINE_COMMENTS_PATH):
        _, _, number = str(comment.get("pull_request_url")).rpartition("/")
        author = {"login": (comment.get("user") or {}).get("login")}
        by_number[number].append(
            {"author": author, "body": comment.get("body"), "createdAt": comment.get("created_at")}
        )
    return by_number


def fetch_pulls(root: Path) -> Fetched:
    pulls = _listed(root)
    warnings = []
    if len(pulls) >= MOST_PULLS:
        warnings.append(StudyError(msg("only the latest {count} pull requests were read", count=MOST_PULLS)))
    try:
        comments = _line_comments(root)
    except StudyError as error:
        comments = {}
        warnings.append(StudyError(msg("comments on lines were not read: {cause}", cause=error.message)))
    whole = [pull | {LINE_COMMENTS: comments.get(str(pull.get("number")), [])} for pull in pulls]
    return Fetched(json.dumps(whole, indent=1).encode(), tuple(warnings))


def create_pull(root: Path, title: str, body: str, base: str | None) -> None:
    """gh keeps the terminal, so that it can ask where to push and print the address."""
    with tempfile.TemporaryDirectory() as folder:
        body_file = Path(folder, "body.md")
        body_file.write_bytes(body.encode(errors="replace"))
        arguments = ["pr", "create", "--title", title, "--body-file", str(body_file)]
        if base:
            arguments += ["--base", base.removeprefix("origin/")]
        status = subprocess.run([_program(), *arguments], cwd=root).returncode
    if status == _NOT_LOGGED_IN:
        raise GhFailed(status, "")
    if status:
        hint = msg("If the branch is not pushed yet, run `git push -u origin HEAD` first.")
        raise StudyError(msg("gh did not open the pull request, for the reason above"), hint=hint)
