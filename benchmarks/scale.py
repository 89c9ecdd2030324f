"""check, list and report on generated workspaces of two sizes: python benchmarks/scale.py"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from workload import SOLUTIONS, install, run, write

MEMBERS = 30
WRITEUP = "## Link\nsee above\n## Time spent\n20 min\n## Reasoning\nParity.\n## Lessons\nLook first.\n"


def generate(folder: Path, size: int, env: dict[str, str]) -> None:
    """Every file differs, so that none shares a cache entry."""
    for number in range(size):
        problem, member = divmod(number, MEMBERS)
        code = SOLUTIONS["odd.py" if member % 2 else "cells.py"] + f"# {size} {number}\n"
        write(folder / f"submissions/member-{member}/p{problem}", {"solution.py": code, "README.md": WRITEUP})
        tests = {"tests/1.in": "1\n", "tests/1.out": "SK\n", "tests/2.in": "2\n", "tests/2.out": "CY\n"}
        write(folder / f"problems/p{problem}", {"problem.toml": 'title = "Stones"\n', **tests})
    run(
        "git init -q && git add -A && git -c user.name=a -c user.email=a@example.com commit -qm all",
        folder,
        env,
    )


def measure(command: str, folder: Path, env: dict[str, str]) -> str:
    start = time.perf_counter()
    process = subprocess.Popen(["study", command], cwd=folder, env=env, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"study {command} failed")
    return f"{time.perf_counter() - start:6.1f} s {usage.ru_maxrss // 1024:4} MB"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        env = install(top)
        for size in (300, 3000):
            folder, cache = top / str(size), top / "cache/results"
            generate(folder, size, env)
            for label in ("check, cold", "check, warm", "list", "report"):
                print(f"{size:5} {measure(label.partition(',')[0], folder, env)}  {label}", flush=True)
            before = len(os.listdir(cache))
            write(folder, {"submissions/member-0/p0/solution.py": SOLUTIONS["odd.py"] + f"# edited {size}\n"})
            figures = measure("check", folder, env)
            # A judged file leaves two entries: its verdict and its approach.
            print(f"{size:5} {figures}  check, one edit: {(len(os.listdir(cache)) - before) // 2} judged")


if __name__ == "__main__":
    main()
