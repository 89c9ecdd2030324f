"""A stand-in for gh 2.60, with the paging, caps, exit statuses and errors that its source has.

Imported, it installs itself. Run, it answers from state.json beside the installed copy.
"""

import json
import os
import sys
from pathlib import Path

PAGE = 100
CAPPED = ("files", "reviews", "comments")
FIELDS = {*CAPPED, "number", "title", "url", "author", "body", "createdAt", "state", "reviewRequests"}


class StandInGh:
    def __init__(self, folder, **state):
        self._folder = folder / "gh"
        self._folder.mkdir()
        program = self._folder / "gh"
        program.write_text(f"#!{sys.executable}\n{Path(__file__).read_text()}")
        program.chmod(0o755)
        (self._folder / "state.json").write_text(json.dumps(state))
        self.env = {"PATH": f"{self._folder}{os.pathsep}{os.environ['PATH']}"}

    @property
    def created(self):
        path = self._folder / "created.json"
        return json.loads(path.read_text()) if path.exists() else None


def option(name, default=None):
    return sys.argv[sys.argv.index(name) + 1] if name in sys.argv else default


def show(value):
    sys.stdout.buffer.write(json.dumps(value, ensure_ascii=False).encode())


def list_pulls(state):
    fields = option("--json").split(",")
    if unknown := set(fields) - FIELDS:
        sys.exit(f'Unknown JSON field: "{min(unknown)}"')
    pulls = sorted(state.get("pulls", []), key=lambda pull: pull["createdAt"], reverse=True)
    pulls = [pull for pull in pulls if option("--state", "open").upper() in ("ALL", pull["state"])]
    pulls = pulls[: int(option("--limit", 30))]
    has_a_team = any("slug" in request for pull in pulls for request in pull.get("reviewRequests", []))
    if has_a_team and "reviewRequests" in fields:
        place = "repository.pullRequests.nodes.0.reviewRequests.nodes.0.requestedReviewer"
        sys.exit(f"GraphQL: Resource not accessible by integration ({place})")
    capped = [pull | {key: pull.get(key, [])[:PAGE] for key in CAPPED} for pull in pulls]
    if not option("--jq"):
        show([{field: pull.get(field, []) for field in fields} for pull in capped])


def list_line_comments(state):
    if state.get("is_rate_limited") or not sys.argv[-1].startswith("repos/{owner}/{repo}/pulls/comments"):
        sys.exit("gh: API rate limit exceeded (HTTP 403)")
    comments = state.get("line_comments", [])
    if "--paginate" not in sys.argv:
        show(comments[:PAGE])
    elif state.get("is_old"):
        for start in range(0, len(comments), PAGE):
            show(comments[start : start + PAGE])
    else:
        show(comments)


def create_pull(state, folder):
    if state.get("refuses_to_create"):
        sys.exit("aborted: you must first push the current branch to a remote, or use the --head flag")
    body = Path(option("--body-file")).read_bytes().decode() if option("--body-file") else option("--body")
    if option("--title") is None or body is None:
        sys.exit("must provide `--title` and `--body` when not running interactively")
    (folder / "created.json").write_text(json.dumps({"title": option("--title"), "body": body}))
    print("https://example.com/pull/8")


if __name__ == "__main__":
    here = Path(__file__).parent
    stored = json.loads((here / "state.json").read_text())
    if stored.get("is_logged_out"):
        print("To get started with GitHub CLI, please run:  gh auth login", file=sys.stderr)
        sys.exit(4)
    if stored.get("has_no_remote"):
        sys.exit("no git remotes found")
    match sys.argv[1:3]:
        case ["pr", "list"]:
            list_pulls(stored)
        case ["pr", "create"]:
            create_pull(stored, here)
        case ["api", _]:
            list_line_comments(stored)
        case _:
            sys.exit("unknown command")
