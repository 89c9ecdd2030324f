"""`study check` against other local judges, on one workload in one run: python benchmarks/peers.py"""

import itertools
import shutil
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path

from workload import JOBS, PROJECT, SOLUTIONS, install, median, run, write

PEERS = ("online-judge-tools==11.5.1", "problemtools==1.20260907", "bapctools==2026.10.0", "setuptools")
ROUNDS = 7
FLOOR = "floor: only compiling and spawning"
TESTS = {path.name: path.read_text() for path in (PROJECT / "problems/boj-9655/tests").iterdir()}
COMPILE = f"ls *.cpp | xargs -P {JOBS} -I@ g++ -O2 -std=gnu++17 @ -o @.bin"
PROGRAMS = [f"./{name}.bin" if name.endswith(".cpp") else f"python3 {name}" for name in SOLUTIONS]
JAVA = (
    "public class Main { public static void main(String[] a) { "
    'System.out.println(new java.util.Scanner(System.in).nextInt() % 2 == 1 ? "SK" : "CY"); } }'
)
HANOI = """def move(n, a, b, c):
    if n:
        move(n - 1, a, c, b)
        print(a, c)
        move(n - 1, b, a, c)
n = int(input())
print(2**n - 1)
move(n, 1, 2, 3)
"""


def package(folder: Path, settings: str) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    write(folder, {f"data/secret/{name.replace('.out', '.ans')}": text for name, text in TESTS.items()})
    write(folder, {f"submissions/accepted/{name}": code for name, code in SOLUTIONS.items()})
    write(folder, {"problem.yaml": f"name: Stones\nuuid: 3f0e8f0e-6a55-4d0b-9a57-0f1f6f1b7a11\n{settings}"})
    return folder


def peer_runs(top: Path, env: dict[str, str]) -> dict[str, Callable[[], float]]:
    plain = top / "plain"
    write(plain, SOLUTIONS | {f"test/{name}": text for name, text in TESTS.items()})
    oj = " && ".join(f"oj test -j {JOBS} -c '{program}'" for program in PROGRAMS)
    spawn = " && ".join(f"ls test/*.in | xargs -P {JOBS} -I@ sh -c '{program} < @'" for program in PROGRAMS)
    # Both of the other peers would run Python under PyPy; give them the interpreter that study uses.
    python = top / "env/bin/python3"
    language = (
        f"python3:\n  name: Python 3\n  priority: 850\n  files: '*.py'\n  run: '{python} {{mainfile}}'\n"
    )
    language += f"  compile: '{python} -m py_compile {{files}}'\n"
    write(top, {"config/problemtools/languages.yaml": language, "languages.yaml": language})
    env = env | {"XDG_CONFIG_HOME": str(top / "config")}
    names = (f"stones{number}" for number in itertools.count())
    modern = "problem_format_version: 2025-09\nlimits:\n  time_limit: 1.0\n"
    verify = f"verifyproblem . -p submissions -t 1 -j {JOBS}"
    # Its status is not 0 after a mere warning, such as the one about bits/stdc++.h.
    bapc = f"test $(bt run --no-generate --no-bar -j {JOBS} 2>&1 | grep -c ' AC ') -ge {len(SOLUTIONS)}"
    return {
        "verifyproblem": lambda: run(verify, package(top / next(names), ""), env),
        "g++ and oj test": lambda: run(f"{COMPILE} && {oj}", plain, env),
        "BAPCtools": lambda: run(bapc, package(top / next(names), modern), env | {"TMPDIR": str(top)}),
        FLOOR: lambda: run(f"{COMPILE} && {spawn}", plain, env),
    }


def study_runs(top: Path, env: dict[str, str]) -> dict[str, Callable[[], float]]:
    group, edits = top / "group", itertools.count()

    def check(options: str = "", *, edit: bool = True, cold: bool = False) -> float:
        for name, code in SOLUTIONS.items() if edit else ():
            mark = "#" if name.endswith(".py") else "//"
            write(group, {f"submissions/member-a/boj-9655/{name}": f"{code}{mark} edit {next(edits)}\n"})
        cache = {"STUDY_CACHE_DIR": str(top / f"cache-{next(edits)}")} if cold else {}
        return run(f"study check --jobs {JOBS} {options}", group, env | cache)

    for _ in range(3):
        check()
    return {
        "empty cache, --no-sanitize": lambda: check("--no-sanitize", cold=True),
        "all five edited, --no-sanitize": lambda: check("--no-sanitize"),
        "all five edited": check,
        "nothing changed": lambda: check(edit=False),
    }


def time_extras(top: Path, env: dict[str, str]) -> dict[str, float]:
    folder, edits = top / "extras", itertools.count()
    write(folder, {"Main.java": JAVA, "hanoi.py": HANOI})
    printing = median(lambda: run("echo 20 | python3 -I hanoi.py > moves", folder, env))
    # The same output with spaces at the ends of its lines, which the checker has to play move by move.
    padded = (folder / "moves").read_text().replace("\n", " \n")
    (folder / "padded").write_text(padded)
    script = (
        "import sys, types; sys.path.append(sys.argv[1]); import checker; assert not "
        "checker.check(types.SimpleNamespace(input='20', output=open(sys.argv[2]).read(), "
        "expected=open('moves').read()))"
    )
    checker = [str(top / "env/bin/python3"), "-B", "-c", script, str(PROJECT / "problems/boj-11729")]

    def java() -> float:
        write(folder, {"Main.java": f"{JAVA} // edit {next(edits)}"})
        return run("study check Main.java --problem boj-9655", folder, env)

    return {
        "one edited Java solution, 40 tests": median(java),
        "Hanoi, N = 20: a Python solution prints": printing,
        "Hanoi, N = 20: the checker, on the same bytes": median(
            lambda: run([*checker, "moves"], folder, env)
        ),
        "Hanoi, N = 20: the checker, playing every move": median(
            lambda: run([*checker, "padded"], folder, env)
        ),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        env = install(top, *PEERS)
        peers = peer_runs(top, env)
        runs = peers | study_runs(top, env)
        # In turns, so that a spell in which the machine is slow falls on all alike.
        rounds = [{row: measure() for row, measure in runs.items()} for _ in range(ROUNDS)]
        medians = {row: statistics.median(times[row] for times in rounds) for row in runs}
        fastest = min(medians[peer] for peer in peers if peer != FLOOR)
        for row, seconds in medians.items():
            label = row if row in peers else f"study, {row}: {fastest / seconds:.1f}x the fastest peer"
            print(f"{seconds:6.2f} s  {label}")
        for row, seconds in time_extras(top, env).items():
            print(f"{seconds:6.2f} s  {row}")


if __name__ == "__main__":
    main()
