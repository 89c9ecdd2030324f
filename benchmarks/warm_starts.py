"""A workspace's verdicts with warm starts and without: python benchmarks/warm_starts.py WORKSPACE"""

import json
import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

HABITS = {
    "exit": r"\b(exit|quit)\(",
    "close a stream": r"\.close\(\)",
    "start a thread": r"new Thread|threading|[pP]arallel",
    "keep static state": r"^\s*(private |public )?static (?!final|class)[^(\n]+[;=]|^\s+global ",
}


def judged(workspace: Path, *options: str) -> list[dict]:
    start = time.perf_counter()
    command = [sys.executable, "-m", "study", "check", "--code-only", "--format", "json", *options]
    done = subprocess.run(command, cwd=workspace, stdout=subprocess.PIPE)
    print(f"{time.perf_counter() - start:6.0f} s  study check {' '.join(options)}", flush=True)
    return json.loads(done.stdout)["solutions"]


def outcome(solution: dict) -> tuple[object, ...]:
    hidden_bug = solution["hidden_bug"] and solution["hidden_bug"]["verdict"]
    return solution["verdict"], hidden_bug, solution["passed"], solution["total"]


def main() -> None:
    workspace = Path(sys.argv[1])
    warm = judged(workspace)
    fresh = judged(workspace, "--no-warm-start")
    differing = [
        (one, other) for one, other in zip(warm, fresh, strict=True) if outcome(one) != outcome(other)
    ]
    for one, other in differing:
        print(f"{one['path']}: {outcome(one)} warm, {outcome(other)} fresh")
    print(f"{len(warm) - len(differing)} of {len(warm)} have the same verdict and pass as many tests")
    for field in ("language", "verdict"):
        print(dict(Counter(solution[field] for solution in fresh)))
    codes = [(workspace / solution["path"]).read_text(errors="replace") for solution in fresh]
    for habit, pattern in HABITS.items():
        print(f"{sum(bool(re.search(pattern, code, re.MULTILINE)) for code in codes):6}  {habit}")


if __name__ == "__main__":
    main()
