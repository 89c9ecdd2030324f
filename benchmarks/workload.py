"""What the benchmarks run on, and how they time it."""

import os
import statistics
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Sequence
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
JOBS = str(os.cpu_count())
_MAIN = (
    "#include <bits/stdc++.h>\nusing namespace std;\nint main() {{ int n; cin >> n; {} cout << (first ? "
    '"SK" : "CY") << endl; }}\n'
)
SOLUTIONS = {
    "parity.cpp": _MAIN.format("bool first = n % 2;"),
    "table.cpp": _MAIN.format(
        "vector<int> w(n + 1); for (int i = 1; i <= n; i++) w[i] = !w[i - 1] || (i > 2 && !w[i - 3]); "
        "bool first = w[n];"
    ),
    "play.cpp": _MAIN.format("bool first = false; while (n) { n -= n > 2 ? 3 : 1; first = !first; }"),
    "odd.py": '#!/usr/bin/env python3\nprint("SK" if int(input()) % 2 else "CY")\n',
    "cells.py": (
        "#!/usr/bin/env python3\nn = int(input())\nw = [False] * (n + 1)\nfor i in range(1, n + 1):\n"
        '    w[i] = not w[i - 1] or (i > 2 and not w[i - 3])\nprint("SK" if w[n] else "CY")\n'
    ),
}


def write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def install(folder: Path, *others: str) -> dict[str, str]:
    """A new environment with study as users get it. Returns the variables that select it."""
    venv.create(folder / "env", with_pip=True, symlinks=True)
    pip = [str(folder / "env/bin/pip"), "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run(
        [*pip, "-c", str(PROJECT / "constraints.txt"), str(PROJECT)], check=True, stdout=sys.stderr
    )
    if others:
        subprocess.run([*pip, *others], check=True, stdout=sys.stderr)
    path = f"{folder / 'env/bin'}{os.pathsep}{os.environ['PATH']}"
    return {**os.environ, "PATH": path, "STUDY_CACHE_DIR": str(folder / "cache")}


def run(command: Sequence[str] | str, folder: Path, env: dict[str, str]) -> float:
    """Seconds on the wall clock. A command that fails stops the benchmark."""
    start = time.perf_counter()
    done = subprocess.run(
        command, cwd=folder, env=env, shell=isinstance(command, str), capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return time.perf_counter() - start


def median(measure: Callable[[], float], times: int = 3) -> float:
    return statistics.median(measure() for _ in range(times))
