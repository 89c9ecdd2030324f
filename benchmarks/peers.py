"""`study check` against other local judges, on one workload in one run: python benchmarks/peers.py"""

import itertools
import statistics
import tempfile
from pathlib import Path

from workload import (
    JOBS,
    PROGRAMS,
    PROJECT,
    SOLUTIONS,
    Environment,
    Measure,
    install,
    median,
    program,
    run,
    with_comment,
    write,
)

PEERS = ("online-judge-tools==11.5.1", "problemtools==1.20260907", "bapctools==2026.10.0", "setuptools")
ROUNDS = 7
# study precompiles bits/stdc++.h on the third command that uses it.
WARM_UP_CHECKS = 3
FLOOR = "floor: only compiling and spawning"
TESTS = {path.name: path.read_text() for path in (PROJECT / "problems/boj-9655/tests").iterdir()}
COMPILE = (
    f"printf '%s\\n' 'g++ -O2 -std=gnu++17 table.cpp -o table' 'javac *.java' | xargs -P {JOBS} -I@ sh -c @"
)
RUN_BY_EXTENSION = {".cpp": "./{stem}", ".java": "java {stem}", ".py": "python3 {stem}.py"}
COMMANDS = [RUN_BY_EXTENSION[path.suffix].format(stem=path.stem) for path in map(Path, SOLUTIONS)]

LEGACY_PROBLEM_YAML = """\
name: Stones
uuid: 3f0e8f0e-6a55-4d0b-9a57-0f1f6f1b7a11
"""
MODERN_PROBLEM_YAML = f"""\
{LEGACY_PROBLEM_YAML}problem_format_version: 2025-09
limits:
  time_limit: 1.0
"""
LANGUAGES_YAML = """\
python3:
  name: Python 3
  priority: 850
  files: '*.py'
  run: '{python} {{mainfile}}'
  compile: '{python} -m py_compile {{files}}'
java:
  name: Java
  priority: 851
  files: '*.java'
  run: 'java -XX:+UseSerialGC -Xss64m -Xmx{{memlim}}m -cp {{path}} {{mainclass}}'
  compile: 'javac -encoding UTF-8 -d {{path}} {{files}}'
"""

# For names and comments that no cache has seen.
numbers = itertools.count()


def new_package(top: Path, problem_yaml: str) -> Path:
    """The workload in the Kattis problem package format."""
    folder = top / f"stones{next(numbers)}"
    write(folder / "data/secret", {name.replace(".out", ".ans"): text for name, text in TESTS.items()})
    write(folder / "submissions/accepted", SOLUTIONS)
    write(folder, {"problem.yaml": problem_yaml})
    return folder


def with_same_runtimes(top: Path, env: Environment) -> Environment:
    """verifyproblem and BAPCtools would ask for PyPy and Java 21; give them what study uses."""
    languages = LANGUAGES_YAML.format(python=top / "env/bin/python3")
    write(top, {"config/problemtools/languages.yaml": languages, "languages.yaml": languages})
    return env | {"XDG_CONFIG_HOME": str(top / "config")}


def peer_rows(top: Path, env: Environment) -> dict[str, Measure]:
    env = with_same_runtimes(top, env)
    plain = top / "plain"
    write(plain, SOLUTIONS)
    write(plain / "test", TESTS)
    oj = " && ".join(f"oj test -j {JOBS} -c '{command}'" for command in COMMANDS)
    spawn = " && ".join(f"ls test/*.in | xargs -P {JOBS} -I@ sh -c '{command} < @'" for command in COMMANDS)
    verify = f"verifyproblem . -p submissions -t 1 -j {JOBS}"
    # Its status is not 0 after a mere warning, such as the one about bits/stdc++.h.
    bapc = f"test $(bt run --no-generate --no-bar -j {JOBS} 2>&1 | grep -c ' AC ') -ge {len(SOLUTIONS)}"
    return {
        "verifyproblem": lambda: run(verify, new_package(top, LEGACY_PROBLEM_YAML), env),
        "compilers and oj test": lambda: run(f"{COMPILE} && {oj}", plain, env),
        "BAPCtools": lambda: run(bapc, new_package(top, MODERN_PROBLEM_YAML), env | {"TMPDIR": str(top)}),
        FLOOR: lambda: run(f"{COMPILE} && {spawn}", plain, env),
    }


def study_rows(top: Path, env: Environment) -> dict[str, Measure]:
    group = top / "group"

    def check(options: str = "", env: Environment = env) -> float:
        return run(f"study check --jobs {JOBS} {options}", group, env)

    def edit_and_check(options: str = "", env: Environment = env) -> float:
        edited = {name: with_comment(name, f"edit {next(numbers)}") for name in SOLUTIONS}
        write(group / "submissions/member-a/boj-9655", edited)
        return check(options, env)

    def with_empty_cache() -> Environment:
        return env | {"STUDY_CACHE_DIR": str(top / f"cache-{next(numbers)}")}

    for _ in range(WARM_UP_CHECKS):
        edit_and_check()
    return {
        "empty cache, --no-sanitize": lambda: edit_and_check("--no-sanitize", with_empty_cache()),
        "all five edited, --no-sanitize": lambda: edit_and_check("--no-sanitize"),
        "all five edited": edit_and_check,
        "nothing changed": check,
    }


def time_java(folder: Path, env: Environment) -> dict[str, float]:
    def edit_and_check() -> float:
        write(folder, {"Main.java": with_comment("Main.java", f"edit {next(numbers)}")})
        return run("study check Main.java --problem boj-9655", folder, env)

    return {"one edited Java solution, 40 tests": median(edit_and_check)}


def time_hanoi(folder: Path, env: Environment) -> dict[str, float]:
    def time_checker(output: str) -> float:
        script = str(PROGRAMS / "check_hanoi.py")
        command = ["python3", "-B", script, str(PROJECT / "problems/boj-11729"), output, "moves"]
        return median(lambda: run(command, folder, env))

    write(folder, {"hanoi.py": program("hanoi.py")})
    printing = median(lambda: run("echo 20 | python3 -I hanoi.py > moves", folder, env))
    # The same output with spaces at the ends of its lines, which the checker has to play move by move.
    write(folder, {"padded": (folder / "moves").read_text().replace("\n", " \n")})
    return {
        "Hanoi, N = 20: a Python solution prints": printing,
        "Hanoi, N = 20: the checker, on the same bytes": time_checker("moves"),
        "Hanoi, N = 20: the checker, playing every move": time_checker("padded"),
    }


def time_in_turns(rows: dict[str, Measure]) -> dict[str, float]:
    """So that a spell in which the machine is slow falls on all alike."""
    rounds = [{row: measure() for row, measure in rows.items()} for _ in range(ROUNDS)]
    return {row: statistics.median(times[row] for times in rounds) for row in rows}


def show(seconds: float, label: str) -> None:
    print(f"{seconds:6.2f} s  {label}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        env = install(top, *PEERS)
        peers = peer_rows(top, env)
        study = study_rows(top, env)
        medians = time_in_turns(peers | study)
        fastest = min(medians[row] for row in peers if row != FLOOR)
        for row in peers:
            show(medians[row], row)
        for row in study:
            show(medians[row], f"study, {row}: {fastest / medians[row]:.1f}x the fastest peer")
        for row, seconds in (time_java(top / "extras", env) | time_hanoi(top / "extras", env)).items():
            show(seconds, row)


if __name__ == "__main__":
    main()
