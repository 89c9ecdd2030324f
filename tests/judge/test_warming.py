"""A warm start must give what fresh processes give, whatever the program does."""

import textwrap
from dataclasses import replace

import pytest

from study.judge.build import build
from study.judge.session import Session
from study.judge.warming import warm_outcomes
from study.languages.adapter import Draft
from study.process.runner import Runner
from study.process.spec import Limits
from study.workspace.root import Workspace
from tests.helpers import needs, posix_only

NUMBERS = range(1, 9)
PROBLEM = {
    "problems/twice/problem.toml": 'title = "Twice"\ntime_limit = 0.2\nmemory_limit = 64\n',
    **{f"problems/twice/tests/{n}.in": f"{n}\n" for n in NUMBERS},
    **{f"problems/twice/tests/{n}.out": f"{2 * n}\n" for n in NUMBERS},
}


def java(body, members=""):
    return f"""import java.io.*; import java.util.*;
class Main {{
    {members}
    public static void main(String[] args) throws Exception {{
        int n = new Scanner(System.in).nextInt();
        {body}
    }}
}}"""


def python(body):
    return f"import os, sys\nn = int(input())\n{textwrap.dedent(body)}\n"


PRINT = "System.out.println(2 * n);"
# Each has its verdict, and how many tests it passes.
IN_JAVA = {
    "static state": (java("calls++; System.out.println(2 * n * calls);", "static int calls;"), "accepted", 8),
    "closed streams": (java(PRINT + "System.out.close(); System.in.close();"), "accepted", 8),
    "a thread that outlives main": (
        java(f"new Thread(() -> {{ try {{ Thread.sleep(5); }} catch (Exception e) {{}} {PRINT} }}).start();"),
        "accepted",
        8,
    ),
    "a daemon that is not waited for": (
        java(
            "Thread late = new Thread(() -> { try { Thread.sleep(9000); } catch (Exception e) {} "
            f"{PRINT} }}); late.setDaemon(true); if (n == 3) late.start(); else {PRINT}"
        ),
        "wrong-answer",
        7,
    ),
    "an exit that is well": (java(PRINT + "if (n == 7) System.exit(0);"), "accepted", 8),
    "an exit that is not": (java(PRINT + "if (n == 7) System.exit(3);"), "runtime-error", 7),
    "an exception after the answer": (
        java(PRINT + "if (n % 3 == 0) throw new IOException();"),
        "runtime-error",
        6,
    ),
    "a shutdown hook": (
        java(
            PRINT + "if (n == 2) Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(0)));"
        ),
        "wrong-answer",
        7,
    ),
    "a property left behind": (
        java(f'if (n != 4 || System.getProperty("seen") != null) {PRINT} System.setProperty("seen", "");'),
        "wrong-answer",
        7,
    ),
    "a byte that is never flushed": (
        java(f"if (n == 2) System.out.write('4'); else {PRINT}"),
        "wrong-answer",
        7,
    ),
    "classes with the library's names": (java(PRINT) + "class Thread {} class Base64 {}", "accepted", 8),
    "an endless loop": (java(f"while (n == 6) {{}} {PRINT}"), "time-limit", 5),
    "too much memory": (
        java(PRINT + "if (n == 6) Arrays.fill(new int[100_000_000], 1);"),
        "memory-limit",
        5,
    ),
}
IN_PYTHON = {
    "state in a module": (
        python("sys.calls = getattr(sys, 'calls', 0) + 1\nprint(2 * n * sys.calls)"),
        "accepted",
        8,
    ),
    "closed streams": (python("print(2 * n)\nsys.stdout.close()\nos.close(0)"), "accepted", 8),
    "a thread that outlives the script": (
        python("import threading\nthreading.Timer(0.005, print, [2 * n]).start()"),
        "accepted",
        8,
    ),
    "a file object that is never closed": (
        python("out = open(1, 'w')\nout.write(str(2 * n))\ndef unused(): pass"),
        "accepted",
        8,
    ),
    "an exit before the flush": (python("print(2 * n)\nif n == 3: os._exit(0)"), "wrong-answer", 7),
    "an exit that is not well": (python("print(2 * n)\nsys.exit(n % 3 == 0)"), "runtime-error", 6),
    "a file left behind": (
        python("if n != 4 or os.path.exists('seen'): print(2 * n)\nos.mkdir('seen')"),
        "wrong-answer",
        7,
    ),
    "a print at exit": (
        python("import atexit\nprint(2 * n)\nif n == 3: atexit.register(print, 0)"),
        "wrong-answer",
        7,
    ),
    "its arguments": (python("print(2 * n * len(sys.argv))"), "accepted", 8),
    "too much memory": (python("if n == 6: kept = [1] * 25_000_000\nprint(2 * n)"), "memory-limit", 5),
    "too much output": (python("print(2 * n, ' ' * (9_000_000 if n == 6 else 0))"), "output-limit", 5),
}


def repeatable_part(judgement):
    """How far a program gets after breaking a limit depends on when that is noticed."""
    if judgement.verdict.broke_a_limit:
        return replace(judgement.failure, actual="", stderr="")
    return judgement.failure


def both_ways(group, code, language):
    needs(language)
    group.write(PROBLEM)
    warm, fresh = (group.judge(code, language, "twice", warm=warm) for warm in (True, False))
    assert repeatable_part(warm) == repeatable_part(fresh)
    assert (warm.verdict, warm.passed) == (fresh.verdict, fresh.passed)
    return warm.verdict, warm.passed


@pytest.mark.slow
@pytest.mark.parametrize("habit", IN_JAVA)
def test_java_has_one_verdict_both_ways(group, habit):
    code, *expected = IN_JAVA[habit]
    assert list(both_ways(group, code, "java")) == expected


@posix_only
@pytest.mark.parametrize("habit", IN_PYTHON)
def test_python_has_one_verdict_both_ways(group, habit):
    code, *expected = IN_PYTHON[habit]
    assert list(both_ways(group, code, "python")) == expected


def run_warm(group, code, language):
    needs(language)
    workspace = Workspace(group.root)
    with Session(workspace, 2) as session:
        program = build(session, Draft(code, workspace.languages[language]))
        outcomes = warm_outcomes(program, [b"%d" % n for n in NUMBERS], Limits(5, 256, 10**7))
    return {int(given): int(outcome.output) for given, outcome in outcomes.items()}


@pytest.mark.parametrize(
    ("language", "habit"),
    [("java", "static state"), pytest.param("python", "state in a module", marks=posix_only)],
)
def test_one_start_serves_many_inputs_each_from_fresh_state(group, language, habit):
    code, *_ = (IN_JAVA | IN_PYTHON)[habit]
    outputs = run_warm(group, code, language)
    # A busy machine may not get through them all.
    assert outputs
    assert all(output == 2 * n for n, output in outputs.items())


def test_java_that_reaches_shared_state_is_not_run_warm(group):
    assert run_warm(group, java(f"Locale.setDefault(Locale.US); {PRINT}"), "java") == {}


@pytest.fixture
def fresh_inputs(monkeypatch):
    """Those on which a solution was run in a process of its own."""
    inputs = []
    run = Runner.run

    def recording(runner, command, *arguments, **options):
        if command.stdin and "--warm" not in command.argv:
            inputs.append(int(command.stdin))
        return run(runner, command, *arguments, **options)

    monkeypatch.setattr(Runner, "run", recording)
    return inputs


@posix_only
def test_the_largest_test_the_slowest_and_the_first_failure_get_fresh_processes(group, fresh_inputs):
    code = python("if n == 5: sum(range(3_000_000))\nprint(0 if n in (2, 3) else 2 * n)")
    judgement = group.write(PROBLEM).judge(code, problem="twice", cache=False)
    assert (judgement.failure.test, judgement.passed) == ("2", 6)
    assert {2, 5, 8} <= set(fresh_inputs)
    assert 1 not in fresh_inputs
    assert judgement.cpu_ms > 20 and judgement.memory_kb > 0


@posix_only
def test_a_failure_that_a_fresh_process_does_not_repeat_is_dropped_with_the_rest(group, fresh_inputs):
    code = python("print(0 if 'study_forking' in sys.modules else 2 * n)")
    assert group.write(PROBLEM).judge(code, problem="twice", cache=False).verdict == "accepted"
    assert set(fresh_inputs) == set(NUMBERS)


@posix_only
def test_a_warm_run_is_confined(group):
    peeks = f"""
        try:
            print(len(open({str(group.root / "study.toml")!r}).read()))
        except OSError:
            print(0)
    """
    workspace = Workspace(group.root)
    with Session(workspace, 1) as session:
        if not session.runner.is_confined:
            pytest.skip("this system has no sandbox")
    assert set(run_warm(group, python(peeks), "python").values()) == {0}


def test_a_groups_own_command_is_not_started_warm(group):
    group.write(PROBLEM | {"study.toml": '[languages.python]\nrun = ["{python}", "{source}"]\n'})
    assert run_warm(group, python("print(2 * n)"), "python") == {}
    assert group.judge(python("print(2 * n)"), problem="twice").verdict == "accepted"
