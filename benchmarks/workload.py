"""What the benchmarks run on, and how they time it."""

import itertools
import os
import re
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
SAMPLE_EVERY_S = 0.02
# On the third command that builds one kind of program, study makes what speeds such builds up.
WARM_UP_CHECKS = 3
COMMIT_ALL = "git init -q && git add -A && git -c user.name=a -c user.email=a@example.com commit -qm all"

# For names and comments that no cache has seen.
numbers = itertools.count()

Environment = dict[str, str]
# Does something once, and gives the seconds that it took.
Measure = Callable[[], float]


def program(name: str) -> str:
    return (PROGRAMS / name).read_text(encoding="utf-8")


# Five solutions to the stone game.
SOLUTIONS = {name: program(name) for name in ("Main.java", "Wins.java", "odd.py", "cells.py", "table.cpp")}


def edited(files: dict[str, str]) -> dict[str, str]:
    """The same programs, which no cache has seen."""
    return {
        name: f"{code}{'#' if name.endswith('.py') else '//'} edit {next(numbers)}\n"
        for name, code in files.items()
    }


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


def peak_kb(pid: int) -> int:
    """Of the process alone, so far. 0 once it has ended."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) if found else 0


def time_and_memory(command: str, folder: Path, env: Environment) -> str:
    """With study's own peak, and that of the largest process, which may be a compiler. Linux only."""
    start = time.perf_counter()
    process = subprocess.Popen(["study", command], cwd=folder, env=env, stdout=subprocess.DEVNULL)
    own_kb = 0
    while so_far := peak_kb(process.pid):
        own_kb = so_far
        time.sleep(SAMPLE_EVERY_S)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"study {command} failed")
    seconds = time.perf_counter() - start
    return f"{seconds:6.1f} s {own_kb // 1024:4} MB, largest process {usage.ru_maxrss // 1024:4} MB"


def median(measure: Measure, times: int = 3) -> float:
    return statistics.median(measure() for _ in range(times))
