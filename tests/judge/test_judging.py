from dataclasses import replace

import pytest

from study.judge.build import Program
from study.process.spec import Ending
from tests.helpers import DOUBLER, OVERFLOW, needs

ONE_TEST = {
    "problems/one/problem.toml": 'title = "One"',
    "problems/one/tests/1.in": "1",
    "problems/one/tests/1.out": "SK",
}


def test_the_smallest_failing_input_is_shown(group):
    judgement = group.judge("n = int(input())\nprint('SK' if n % 2 and n < 9 else 'CY')", problem="boj-9655")
    assert (judgement.failure.input, judgement.failure.expected, judgement.failure.actual) == (
        "9\n",
        "SK\n",
        "CY\n",
    )


def test_a_right_answer_with_a_bad_exit_status_fails(group):
    assert group.judge(DOUBLER + "exit(3)").failure.message == "exited with status 3, not 0"


def test_an_overflow_that_happens_to_work_is_caught(group):
    needs("cpp")
    assert group.write(ONE_TEST).judge(OVERFLOW, "cpp", "one").verdict == "accepted"
    judgement = group.judge(OVERFLOW, "cpp", "one", sanitize=True)
    assert (judgement.verdict, judgement.failure.line) == ("undefined-behaviour", 7)


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("int a[4]; a[n] = 1;", "undefined-behaviour"),
        ("n += 2147483640; n -= 2147483640;", "undefined-behaviour"),
        ("malloc(9);", "accepted"),
    ],
)
def test_what_the_sanitizer_counts_as_a_fault(group, body, verdict):
    needs("c")
    code = (
        '#include <stdio.h>\n#include <stdlib.h>\nint main(){int n;scanf("%d",&n);'
        + body
        + 'printf("%d",2*n);}'
    )
    judgement = group.judge(code, "c", sanitize=True)
    if any(note.code == "no-sanitizer" for note in judgement.notes):
        pytest.skip("this compiler has no sanitizers")
    assert judgement.verdict == verdict


@pytest.mark.parametrize("flag", ["-fno-such-sanitizer", "-Dputs(x)=__builtin_trap()"])
def test_without_working_sanitizers_the_assertions_still_run(group, flag):
    needs("cpp")
    group.write(ONE_TEST | {"study.toml": f'[languages.cpp]\nsanitize = ["{flag}"]\n'})
    sound = group.judge(
        'extern "C" int (puts)(const char*);\nint main() { puts("SK"); }', "cpp", "one", sanitize=True
    )
    assert (sound.verdict, [note.code for note in sound.notes]) == ("accepted", ["no-sanitizer"])
    assert group.judge(OVERFLOW, "cpp", "one", sanitize=True).verdict == "undefined-behaviour"


def test_a_near_miss_is_tried_again_alone(group, monkeypatch):
    original, alone_runs = Program.run, []

    def slow_when_crowded(program, stdin, limits, *, alone=False):
        alone_runs.append(alone)
        outcome = original(program, stdin, limits, alone=alone)
        return outcome if alone else replace(outcome, ending=Ending.CPU, cpu_s=1.1 * limits.cpu_s)

    monkeypatch.setattr(Program, "run", slow_when_crowded)
    assert group.judge(DOUBLER, cache=False).verdict == "accepted"
    assert alone_runs.count(True) == 2


def test_larger_tests_are_not_run_after_a_time_out(group):
    group.write({"study.toml": "[languages.python]\ntime_factor = 0.3\ntime_extra = 0\n"})
    judgement = group.judge(
        "n = int(input())\nwhile n == 3: pass\nprint('SK' if n % 2 else 'CY')", problem="boj-9655"
    )
    assert (judgement.verdict, judgement.passed, judgement.total) == ("time-limit", 2, 40)


@pytest.mark.parametrize(
    ("name", "script"),
    [
        ("checker.py", "def check(run):\n    return 1 / 0"),
        ("checker.py", "def check(run):\n    return True"),
        ("checker.py", "import time\ndef check(run):\n    time.sleep(60)"),
        ("reference.py", "print(5)"),
        ("reference.py", "raise SystemExit(1)"),
    ],
)
def test_a_broken_problem_accuses_nobody(group, monkeypatch, name, script):
    from study.judge import scripts

    monkeypatch.setattr(scripts, "_LIMITS", replace(scripts._LIMITS, cpu_s=0.5))
    assert group.write({f"problems/double/{name}": script}).judge(DOUBLER).verdict == "judge-error"


def test_a_full_disk_accuses_nobody(group, monkeypatch):
    import shutil

    real = shutil.disk_usage(group.root)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: real._replace(free=0))
    assert group.judge("exit(1)", cache=False).verdict == "judge-error"


def test_with_no_tests_nothing_is_passed(group):
    assert group.judge("print(1)", problem="boj-1").verdict == "untested"
    assert group.judge("print(1", problem="boj-1").verdict == "compile-error"


@pytest.mark.parametrize("saved", [b"1\r2\r", b"1\r\n2\r\n", b"\xef\xbb\xbf1\n2", "1\n2\n".encode("utf-16")])
def test_a_test_file_reads_the_same_however_it_was_saved(group, saved):
    group.write({"problems/boj-1/tests/a.in": saved, "problems/boj-1/tests/a.out": saved})
    assert group.judge("for _ in 'ab': print(int(input()))", problem="boj-1").verdict == "accepted"


def test_an_answer_saved_as_cp949_is_read_as_text(group):
    group.write({"problems/boj-1/tests/a.in": "", "problems/boj-1/tests/a.out": "홀수\r\n".encode("cp949")})
    assert group.judge("print('홀수')", problem="boj-1").verdict == "accepted"


def test_the_compiler_quotes_the_members_own_line(group):
    needs("cpp")
    failure = group.judge("int main() {\n    int n = 0;\n    n = missing_name + 1;\n}", "cpp").failure
    assert failure.line == 3
    assert "n = missing_name + 1;" in failure.detail
