"""check, list and report on generated workspaces of two sizes: python benchmarks/scale.py"""

import os
import tempfile
from pathlib import Path

from workload import COMMIT_ALL, Environment, edited, install, program, run, time_and_memory, write

SIZES = (300, 3000)
MEMBERS = 30
COMMAND_OF_ROW = {"check, cold": "check", "check, warm": "check", "list": "list", "report": "report"}
# A judged file leaves its verdict, its approach and its review.
CACHE_ENTRIES_PER_FILE = 3

PROBLEM = {
    "problem.toml": 'title = "Stones"\n',
    "tests/1.in": "1\n",
    "tests/1.out": "SK\n",
    "tests/2.in": "2\n",
    "tests/2.out": "CY\n",
}
WRITEUP = """\
## Link
see above
## Time spent
20 min
## Reasoning
Parity.
## Lessons
Look first.
"""


def generate(folder: Path, size: int, env: Environment) -> None:
    """Every file differs, so that none shares a cache entry."""
    for number in range(size):
        problem, member = divmod(number, MEMBERS)
        code = edited({"solution.py": program("odd.py" if member % 2 else "cells.py")})
        write(folder / f"submissions/member-{member}/p{problem}", code | {"README.md": WRITEUP})
        write(folder / f"problems/p{problem}", PROBLEM)
    run(COMMIT_ALL, folder, env)


def cache_entries(env: Environment) -> int:
    return len(os.listdir(Path(env["STUDY_CACHE_DIR"], ".study-cache/results")))


def measure_workspace(folder: Path, size: int, env: Environment) -> None:
    generate(folder, size, env)
    for row, command in COMMAND_OF_ROW.items():
        print(f"{size:5} {time_and_memory(command, folder, env)}  {row}", flush=True)
    entries_before = cache_entries(env)
    write(folder, edited({"submissions/member-0/p0/solution.py": program("odd.py")}))
    figures = time_and_memory("check", folder, env)
    judged = (cache_entries(env) - entries_before) // CACHE_ENTRIES_PER_FILE
    print(f"{size:5} {figures}  check, one edit: {judged} judged")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        env = install(top)
        for size in SIZES:
            measure_workspace(top / str(size), size, env)


if __name__ == "__main__":
    main()
