"""One edited solution, and a week's report, on the library's problems: python benchmarks/edit_loop.py"""

import functools
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from workload import (
    COMMIT_ALL,
    PROJECT,
    WARM_UP_CHECKS,
    Environment,
    edited,
    install,
    median,
    run,
    time_and_memory,
    write,
)

PROBLEMS = (
    "programmers-43238",
    "programmers-42586",
    "programmers-12909",
    "leetcode-house-robber",
    "boj-2178",
)
LANGUAGES = {"Java": ".java", "Python": ".py", "C++": ".cpp"}
# About as Korean groups write them.
MEMBERS_LANGUAGES = [".java", ".py"] * 9 + [".cpp"] * 2
# It makes each language's answer to the first problem too large by one.
SLIP = {
    ".java": ("return low;", "return low + 1;"),
    ".cpp": ("return low;", "return low + 1;"),
    ".py": ("return ", "return 1 + "),
}


def solution(problem: str, extension: str) -> str:
    if extension == ".py":
        return (PROJECT / "problems" / problem / "reference.py").read_text(encoding="utf-8")
    return (PROJECT / "benchmarks/library" / f"{problem}{extension}").read_text(encoding="utf-8")


def edit_and_check(folder: Path, problem: str, extension: str, env: Environment) -> float:
    write(folder, edited({f"solution{extension}": solution(problem, extension)}))
    return run(f"study check solution{extension} --problem {problem}", folder, env)


def until_first_failure(folder: Path, extension: str, env: Environment) -> float:
    problem, *_ = PROBLEMS
    write(folder, edited({f"solution{extension}": solution(problem, extension).replace(*SLIP[extension])}))
    command = ["study", "check", f"solution{extension}", "--problem", problem]
    start = time.perf_counter()
    with subprocess.Popen(
        command, cwd=folder, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as check:
        assert check.stderr
        if b"fails test" not in check.stderr.readline():
            sys.exit(f"the slip in solution{extension} was not told")
        return time.perf_counter() - start


def time_edits(folder: Path, env: Environment) -> None:
    for language, extension in LANGUAGES.items():
        for problem in PROBLEMS:
            measure = functools.partial(edit_and_check, folder, problem, extension, env)
            for _ in range(WARM_UP_CHECKS):
                measure()
            print(f"{median(measure):6.2f} s  one edited solution in {language}, {problem}", flush=True)
        seconds = median(functools.partial(until_first_failure, folder, extension, env))
        print(f"{seconds:6.2f} s  until its first failure is shown", flush=True)


def time_report(folder: Path, members: int, env: Environment) -> None:
    for member, extension in enumerate(MEMBERS_LANGUAGES[:members]):
        files = {f"{problem}/solution{extension}": solution(problem, extension) for problem in PROBLEMS}
        write(folder / f"submissions/member-{member}", edited(files))
    write(folder, {"study.toml": ""})
    run(COMMIT_ALL, folder, env)
    figures = time_and_memory("report", folder, env | {"STUDY_CACHE_DIR": f"{folder}-cache"})
    print(f"{figures}  a report of {members * len(PROBLEMS)} solutions, from an empty cache", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        env = install(top)
        time_edits(top / "edits", env)
        for members in (len(MEMBERS_LANGUAGES) // 10, len(MEMBERS_LANGUAGES)):
            time_report(top / f"group-{members}", members, env)


if __name__ == "__main__":
    main()
