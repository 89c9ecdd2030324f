"""`study init`: starting a workspace, or adopting a repository without touching its files."""

import importlib.metadata
import json
import re
import zoneinfo
from dataclasses import dataclass, replace
from pathlib import Path

from study import files
from study.discovery.index import Index
from study.discovery.layouts.readings import Inference, Reading, infer
from study.discovery.lists.finding import listed_in
from study.discovery.overview import Overview, overview_of, usual_site
from study.discovery.placement import SUBMISSIONS
from study.discovery.schedule import Schedule, proposed_rounds
from study.discovery.selecting import unused_ties
from study.discovery.writeup_habits import habitual_sections, required_in
from study.errors import StudyError
from study.messages import KOREAN, msg
from study.reporting.pages import Pages
from study.workspace import pulls
from study.workspace.locales import apparent_locale, system_locale
from study.workspace.marks import SETTINGS_FILE
from study.workspace.root import Workspace
from study.workspace.settings import Settings
from study.writeups.required import USUAL

# What the template gives a Korean group, and so the one in which its rounds are counted.
_KOREAN_TIMEZONE = "Asia/Seoul"
_SOURCE_FILE = ".github/study-source.txt"
_GITHUB_TEMPLATES = {
    ".github/workflows/study-check.yml": "github/check.yml",
    ".github/workflows/study-report.yml": "github/report.yml",
    ".github/pull_request_template.md": "writeup.md",
    _SOURCE_FILE: "github/source.txt",
}
_ADDRESS = re.compile(r"[\w+]+://\S+")
_CREDENTIALS = re.compile(r"(?<=^https://)[^/@]+@")


@dataclass(frozen=True)
class Proposal:
    locale: str
    inference: Inference

    def reading(self, number: int) -> Reading | None:
        """Counted from 1. None starts a workspace in the default layout, or keeps the one that is there."""
        readings = self.inference.readings
        if number > max(1, len(readings)):
            hint = msg("A reading is chosen when study.toml is first written. `study init` lists them.")
            raise StudyError(msg("there is no reading {number}", number=number), hint=hint)
        return readings[number - 1] if readings else None


@dataclass(frozen=True)
class Initialised:
    # Each file that init would write, and whether it did.
    written: dict[str, bool]
    overview: Overview
    # The rounds that were proposed.
    schedule: Schedule | None
    warnings: tuple[StudyError, ...]


def _installed_from() -> str:
    """The address that pip recorded for this copy of study, or else its own folder."""
    try:
        record = json.loads(importlib.metadata.distribution("study-group").read_text("direct_url.json") or "")
    except (importlib.metadata.PackageNotFoundError, ValueError):
        return files.BUILTIN.as_uri()
    url = _CREDENTIALS.sub("", record["url"])  # A token must not end up in a repository.
    if pinned := record.get("vcs_info"):
        return f"{pinned['vcs']}+{url}@{pinned['commit_id']}"
    return url


def propose(root: Path, locale: str | None) -> Proposal:
    """Reads only. A repository that has a study.toml is read by that."""
    if (root / SETTINGS_FILE).exists():
        return Proposal(apparent_locale(root), Inference())
    inference = infer(root) if root.is_dir() else Inference()
    return Proposal(locale or (KOREAN if inference.is_korean else system_locale()), inference)


def _sections(index: Index) -> list[str] | None:
    """None where they are the usual four."""
    posts = [entry.clues.text for entry in index.entries if entry.is_markdown]
    sections = habitual_sections(required_in(index.workspace), posts)
    return None if tuple(sections) == USUAL else [section.key for section in sections]


def _first_settings(root: Path, locale: str, reading: Reading | None) -> tuple[str, Schedule | None]:
    settings = Settings(locale, zoneinfo.ZoneInfo(_KOREAN_TIMEZONE) if locale == KOREAN else None)
    if reading:
        members = {member.name: member for member in reading.members}
        settings = replace(settings, layout=reading.layout, members=members)
    index = Index(Workspace(root, settings))
    listed, _ = listed_in(index)
    schedule = proposed_rounds(index, listed)
    text = Pages(index.workspace).text(
        SETTINGS_FILE,
        language=locale,
        layout=list(reading.layout.patterns) if reading else None,
        not_members=list(settings.layout.not_members),
        members=list(settings.members.values()),
        site=usual_site(index) if reading else None,
        rounds=schedule.rounds if schedule else None,
        sections=_sections(index),
    )
    return text, schedule


def _add_github_files(workspace: Workspace, source: str) -> dict[str, bool]:
    pages = Pages(workspace)
    written = {}
    for name, template in _GITHUB_TEMPLATES.items():
        path = workspace.root / name
        files.refuse_escape(path, workspace.root)
        text = pages.text(
            template,
            problem=None,
            solution=None,
            member=None,
            source=source,
            list_pulls=pulls.COMMAND,
            daily=bool(workspace.settings.rounds),
        )
        # GitHub also takes PULL_REQUEST_TEMPLATE.md.
        exists_in_capitals = any(path.parent.glob(f"{path.stem.upper()}.*"))
        written[name] = not exists_in_capitals and files.create(path, text)
    return written


def initialise(
    root: Path, locale: str, reading: Reading | None, *, github: bool, source: str | None
) -> Initialised:
    if source and not _ADDRESS.fullmatch(source):
        hint = msg("Give one like git+https://github.com/OWNER/REPO@TAG.")
        raise StudyError(msg("{source!r} is not an address", source=source), hint=hint)
    root.mkdir(parents=True, exist_ok=True)
    path = root / SETTINGS_FILE
    written, schedule = {SETTINGS_FILE: False}, None
    if not path.exists():
        text, schedule = _first_settings(root, locale, reading)
        written[SETTINGS_FILE] = files.create(path, text)
    workspace = Workspace(root)
    if workspace.settings.layout.is_default:
        (root / SUBMISSIONS).mkdir(exist_ok=True)
    warnings = []
    if github:
        source = source or _installed_from()
        written |= _add_github_files(workspace, source)
        if written[_SOURCE_FILE] and "file:" in source:
            local = msg(
                "GitHub cannot reach the local address in {file}. Put study's git URL there.",
                file=_SOURCE_FILE,
            )
            warnings.append(StudyError(local))
    index = Index(workspace)
    return Initialised(written, overview_of(index), schedule, (*warnings, *unused_ties(index)))
