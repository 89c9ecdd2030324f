"""What the benchmarks run on, and how they time it."""

import os
import statistics
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Sequence
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
PROGRAMS = PROJECT / "benchmarks/programs"
JOBS = str(os.cpu_count())
SHOWN_CHARACTERS = 2000

Environment = dict[str, str]
# Does something once, and gives the seconds that it took.
Measure = Callable[[], float]


def program(name: str) -> str:
    return (PROGRAMS / name).read_text(encoding="utf-8")


# Five solutions to the stone game.
SOLUTIONS = {name: program(name) for name in ("Main.java", "Wins.java", "odd.py", "cells.py", "table.cpp")}


def with_comment(name: str, comment: str) -> str:
    """The same program, which no cache has seen."""
    mark = "#" if name.endswith(".py") else "//"
    return f"{program(name)}{mark} {comment}\n"


def write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def install(folder: Path, *others: str) -> Environment:
    """A new environment with study as users get it. Returns the variables that select it."""
    venv.create(folder / "env", with_pip=True, symlinks=True)
    pip = [str(folder / "env/bin/pip"), "install", "--quiet", "--disable-pip-version-check"]
    study = ["-c", str(PROJECT / "constraints.txt"), str(PROJECT)]
    subprocess.run([*pip, *study], check=True, stdout=sys.stderr)
    if others:
        subprocess.run([*pip, *others], check=True, stdout=sys.stderr)
    path = f"{folder / 'env/bin'}{os.pathsep}{os.environ['PATH']}"
    return {**os.environ, "PATH": path, "STUDY_CACHE_DIR": str(folder / "cache")}


def run(command: Sequence[str] | str, folder: Path, env: Environment) -> float:
    """Seconds on the wall clock. A command that fails stops the benchmark."""
    start = time.perf_counter()
    done = subprocess.run(
        command, cwd=folder, env=env, shell=isinstance(command, str), capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stdout[-SHOWN_CHARACTERS:]}{done.stderr[-SHOWN_CHARACTERS:]}")
    return time.perf_counter() - start


def median(measure: Measure, times: int = 3) -> float:
    return statistics.median(measure() for _ in range(times))
