"""Recognising a workspace's root. It imports little, since the pytest plugin asks in every project."""

from pathlib import Path


def _looks_like_root(folder: Path) -> bool:
    # An imported contest package has a submissions folder too.
    has_submissions = (folder / "submissions").is_dir() and not (folder / "problem.yaml").exists()
    return has_submissions or any(folder.glob("problems/*/problem.toml"))


def configured_root(start: Path) -> Path | None:
    return next((folder for folder in (start, *start.parents) if (folder / "study.toml").exists()), None)


def find_root(start: Path) -> Path | None:
    return configured_root(start) or next(filter(_looks_like_root, (start, *start.parents)), None)
