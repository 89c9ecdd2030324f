"""The first `study list` of a group, beside a release's: python benchmarks/listing.py WORKSPACE RELEASE

RELEASE is that release's `study` executable. Linux only, since it chooses the cores that a command may use.
"""

import argparse
import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import psutil
from workload import PROJECT

MB = 1 << 20
# Often enough to see the peak, and seldom enough not to slow a core down.
SAMPLE_EVERY_S = 0.1


class Figures(NamedTuple):
    wall_s: float
    cpu_s: float
    # Of the command and its children together.
    peak_mb: float


class Contender(NamedTuple):
    name: str
    command: Sequence[str]
    variables: dict[str, str]


def memory_of(process: psutil.Process) -> int:
    with contextlib.suppress(psutil.NoSuchProcess):
        return sum(one.memory_info().rss for one in (process, *process.children(recursive=True)))
    return 0


def cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def first_list(contender: Contender, workspace: Path, cores: set[int]) -> Figures:
    with tempfile.TemporaryDirectory() as cache:
        start, cpu_before, peak = time.perf_counter(), cpu_of_children(), 0
        process = psutil.Popen(
            [*contender.command, "list", "--format", "json"],
            cwd=workspace,
            env={**os.environ, **contender.variables, "STUDY_CACHE_DIR": cache},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            preexec_fn=lambda: os.sched_setaffinity(0, cores),
        )
        while process.poll() is None:
            peak = max(peak, memory_of(process))
            with contextlib.suppress(psutil.TimeoutExpired):
                process.wait(SAMPLE_EVERY_S)
        if process.returncode:
            sys.exit(f"{contender.name}: `study list` failed in {workspace}")
        return Figures(time.perf_counter() - start, cpu_of_children() - cpu_before, peak / MB)


def compare(release: Contender, checkout: Contender, workspace: Path, cores: set[int], rounds: int) -> None:
    """In turns, so that a busy spell on the machine slows both."""
    pairs = [[first_list(one, workspace, cores) for one in (release, checkout)] for _ in range(rounds)]
    for contender, runs in zip((release, checkout), zip(*pairs, strict=True), strict=True):
        wall_s, cpu_s, peak_mb = map(statistics.median, zip(*runs, strict=True))
        print(f"{len(cores):5} {contender.name:9} {wall_s:6.1f} s {cpu_s:6.1f} s {peak_mb:4.0f} MB")
    gains = sorted(old.wall_s / new.wall_s for old, new in pairs)
    print(
        f"{'':5} {statistics.median(gains):.2f} times as fast ({gains[0]:.2f} to {gains[-1]:.2f})", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("release", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    release = Contender("release", [str(arguments.release.absolute())], {})
    checkout = Contender("checkout", [sys.executable, "-P", "-m", "study"], {"PYTHONPATH": str(PROJECT)})
    all_cores = os.sched_getaffinity(0)
    print(f"cores {'':9} {'wall':>8} {'CPU':>8} {'peak':>7}")
    for cores in (all_cores, {min(all_cores)}):
        compare(release, checkout, arguments.workspace, cores, arguments.rounds)


if __name__ == "__main__":
    main()
