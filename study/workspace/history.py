"""Asking git: who first committed each file and when, and what a branch has changed."""

import contextlib
import functools
import os
import re
from pathlib import Path
from typing import NamedTuple

from study.cache import Cache
from study.errors import StudyError
from study.files import nfc
from study.messages import msg
from study.workspace.origins import COMMIT_MARK, LOG, Origin, changes_in, read_origins

_USUAL_BASES = ("origin/HEAD", "origin/main", "origin/master", "main", "master")
# A user's own git settings must not change what is parsed here.
_PLAIN_OUTPUT = ("-c", "log.showSignature=false", "-c", "i18n.logOutputEncoding=UTF-8")
_ADDED_LINES = ("log", "-p", "-U0", "--no-color", "--no-ext-diff", "--full-history", "--format=%x01%H")


class Removals(NamedTuple):
    # Each with its new path, if it was moved.
    removed: tuple[tuple[str, str | None], ...] = ()
    submodules: tuple[str, ...] = ()
    # The names and addresses of those who made the branch.
    authors: tuple[str, ...] = ()


class UnusableHistory(StudyError):
    """There is a repository, but dates read from it would be wrong."""


def _dubious_ownership(errors: str) -> UnusableHistory:
    fix = re.search(r"git config --global --add safe\.directory .*", errors)
    return UnusableHistory(
        msg("git will not read this repository: dubious ownership"),
        hint=msg("Run: {command}", command=fix[0] if fix else errors),
    )


class History:
    def __init__(self, root: Path) -> None:
        self._root = root
        self.exists = any((folder / ".git").exists() for folder in (root, *root.parents))

    def _git(self, *arguments: str, optional: bool = False) -> str:
        """What git prints. If an `optional` command fails, nothing."""
        os.environ.setdefault("GIT_PYTHON_REFRESH", "quiet")
        import git

        try:
            status, output, errors = git.Git(self._root).execute(
                ["git", *_PLAIN_OUTPUT, *arguments],
                with_extended_output=True,
                with_exceptions=False,
                stdout_as_string=False,
            )
        except git.GitCommandNotFound:
            raise UnusableHistory(
                msg("git is not installed"), hint=msg("Install it from git-scm.com.")
            ) from None
        if "dubious ownership" in errors:
            raise _dubious_ownership(errors)
        if status == 0:
            return output.decode(errors="replace")
        if optional:
            return ""
        failed = msg("git {command} failed: {cause}", command=arguments[0], cause=errors.strip())
        raise UnusableHistory(failed, hint=msg("Try `git status`."))

    def _commit(self, name: str) -> str:
        return self._git(
            "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}", optional=True
        )

    @functools.cached_property
    def origins(self) -> dict[str, Origin]:
        """By path from the workspace's root."""
        head = self._commit("HEAD") if self.exists else ""
        if not head:
            return {}
        answers = self._git("rev-parse", "--is-shallow-repository", "--show-prefix")
        is_shallow, _, prefix = nfc(answers).partition("\n")
        if is_shallow == "true":
            raise UnusableHistory(
                msg("this is a shallow clone, so first commits are unknown"),
                hint=msg(
                    "Run `git fetch --unshallow`; in a workflow, give actions/checkout `fetch-depth: 0`."
                ),
            )
        everything = Cache().remember(("history", head, self._mailmap()), lambda: read_origins(self._log()))
        return {
            path.removeprefix(prefix): origin
            for path, origin in everything.items()
            if path.startswith(prefix)
        }

    @functools.cached_property
    def origins_if_usable(self) -> dict[str, Origin]:
        """For what history only helps with, unlike dates."""
        try:
            return self.origins
        except UnusableHistory:
            return {}

    def origin(self, path: str) -> Origin | None:
        return self.origins_if_usable.get(nfc(path))

    def _mailmap(self) -> bytes:
        path = self._root / ".mailmap"
        return path.read_bytes() if path.is_file() else b""

    def _log(self) -> str:
        """Merges are read apart: looking for renames in them takes many times longer than all the rest."""
        try:
            commits = self._git(*LOG, "--no-merges", "--find-renames", "-l5000")
        except UnusableHistory:
            # A partial clone may lack the contents that similarity is measured on.
            commits = self._git(*LOG, "--no-merges", "--find-renames=100%")
        return commits + self._git(*LOG, "--merges", "-c", "--find-renames=100%")

    def added_lines(self, paths: list[str]) -> dict[str, list[str]]:
        """The lines that each commit added to these files."""
        log = self._git(*_ADDED_LINES, "--", *(f":(literal){path}" for path in paths))
        _, *records = log.split(COMMIT_MARK)
        added = {}
        for record in records:
            commit, *lines = record.split("\n")
            added[commit] = [nfc(line.removeprefix("+")) for line in lines if line.startswith("+")]
        return added

    def identities(self) -> list[str]:
        """The names that git has for whoever is at this machine."""
        name = self._git("config", "user.name", optional=True)
        email = self._git("config", "user.email", optional=True)
        login = self._git("config", "github.user", optional=True)
        mapped = self._git("check-mailmap", f"{name} <{email}>", optional=True) if self.exists else ""
        mapped_name, _, mapped_email = mapped.removesuffix(">").partition(" <")
        return [identity for identity in (mapped_name, mapped_email, name, email, login) if identity]

    def _fork_point(self, base: str | None) -> str:
        tips = map(self._commit, [base] if base else _USUAL_BASES)
        tip = next(filter(None, tips), None)
        if tip and (fork := self._git("merge-base", tip, "HEAD", optional=True)):
            return fork
        raise StudyError(
            msg("cannot find the base branch {base}", base=base or "main"),
            hint=msg("Name one with --base. In a shallow clone, run `git fetch --unshallow` first."),
        )

    def ignored(self) -> tuple[str, ...]:
        """What .gitignore leaves out. A folder ends in a slash."""
        listing = ("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
        with contextlib.suppress(UnusableHistory):
            if self.exists:
                return tuple(filter(None, nfc(self._git(*listing, optional=True)).split("\0")))
        return ()

    def removals(self, base: str | None) -> "Removals":
        """What this branch does that leaves no file to judge."""
        if not base and not self._commit("HEAD"):
            return Removals()
        fork = self._fork_point(base)
        raw = self._git(
            "diff", "-z", "--raw", "--find-renames", "--relative", "--ignore-submodules=dirty", fork, "--"
        )
        changes = list(changes_in(iter(raw.split("\0"))))
        deleted = ((change.path, None) for change in changes if change.is_a_deletion)
        moved = ((change.old_path, change.path) for change in changes if change.old_path != change.path)
        authors = self._git("log", "--format=%aN%n%aE", f"{fork}..HEAD").splitlines()
        return Removals(
            removed=(*deleted, *moved),
            submodules=tuple(change.path for change in changes if change.is_a_submodule),
            authors=tuple(authors or self.identities()),
        )

    def changed(self, base: str | None) -> set[str]:
        """Paths that differ from where this branch left `base`, committed or not."""
        if not self.exists:
            raise StudyError(
                msg("--changed needs a git repository"),
                hint=msg("Run `git init`, or name the paths to check."),
            )
        listed = self._git("ls-files", "-z", "--others", "--exclude-standard")
        if base or self._commit("HEAD"):
            fork = self._fork_point(base)
            listed += self._git("diff", "-z", "--name-only", "--no-renames", "--relative", fork, "--")
        else:
            listed += self._git("ls-files", "-z")  # Before the first commit, everything is new.
        return {nfc(path) for path in listed.split("\0") if path}
