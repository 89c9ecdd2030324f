import http.client
import json
import re
import subprocess
import sys

import pytest

from tests.helpers import DOUBLER

VALIDATOR = """import sys
is_even = int(input()) % 2 == 0
open(sys.argv[3] + "judgemessage.txt", "w").write("not even")
sys.exit(42 if is_even else 43)
"""


def package(group, settings, **more):
    files = {
        "problem.yaml": settings,
        "data/sample/1.in": "2\n",
        "data/sample/1.ans": "Yes 0.5\n",
        "data/secret/deep/1.in": "3\n",
        "data/secret/deep/1.ans": "Yes 0.5\n",
    }
    return group.write({f"../pack/{name}": text for name, text in (files | more).items()})


def test_from_nothing_to_a_caught_bug_in_three_commands(empty):
    empty.study("init")
    empty.study("problem", "add", "https://www.acmicpc.net/problem/1000", stdin="1 2\n.\n3\n.\n")
    empty.write({"wrong.py": "a, b = map(int, input().split())\nprint(a * b)"})
    assert (
        empty.solutions("check", "wrong.py", "--problem", "boj-1000", status=1)[0]["failure"]["expected"]
        == "3\n"
    )


def test_adding_again_adds_tests(group):
    group.write({"5.in": "5\n", "5.out": "10\n", "submissions/member-a/double/solution.py": DOUBLER})
    before = group.read("problems/double/problem.toml")
    assert [group.study("problem", "add", "double", "--input", "5.in").stdout[:7] for _ in range(2)] == [
        "Added 1",
        "Added 0",
    ]
    assert group.read("problems/double/problem.toml") == before
    assert re.search(r"double +3 +Double +member-a", group.study("problem", "list").stdout)


def test_an_oj_folder(group):
    group.write({"../sum/test/sample-1.in": "1\n", "../sum/test/sample-1.out": "2\n"}).study(
        "problem", "import", "../sum/test"
    )
    assert group.judge(DOUBLER, problem="sum").passed == 1


def test_kattis_default_validator(group):
    package(group, "name: Pack\nvalidator_flags: float_tolerance 1e-3\nlimits:\n  memory: 99\n").study(
        "problem", "import", "../pack"
    )
    assert group.judge("print('YES\\n 0.5001')", problem="pack").passed == 2
    assert group.judge("print('Yes 0.51')", problem="pack").verdict == "wrong-answer"
    assert "memory_limit = 99" in group.read("problems/pack/problem.toml")


@pytest.mark.parametrize(
    ("settings", "folder"),
    [
        ("validation: custom", "output_validators/even"),
        ("problem_format_version: 2025-09", "output_validator"),
    ],
)
def test_kattis_custom_validator(group, settings, folder):
    package(group, settings, **{f"{folder}/even.py": VALIDATOR}).study("problem", "import", "../pack")
    judgement = group.judge("print(input())", problem="pack")
    assert (judgement.passed, judgement.failure.message) == (1, "not even")


def test_an_interactive_problem_is_refused(group):
    assert (
        "interactive"
        in package(group, "type: interactive").study("problem", "import", "../pack", status=2).stderr
    )
    assert not (group.root / "problems/pack").exists()


def test_listening_takes_the_extension_and_refuses_web_pages(group):
    message = json.dumps(
        {
            "name": "A+B",
            "url": "https://www.acmicpc.net/problem/1000",
            "timeLimit": 1500,
            "tests": [{"input": "1 2\n", "output": "3\n"}],
        }
    )
    with subprocess.Popen(
        [sys.executable, "-m", "study", "problem", "listen", "--port", "0", "--once"],
        cwd=group.root,
        stderr=subprocess.PIPE,
        text=True,
    ) as listener:
        try:
            port = int(re.search(r"127\.0\.0\.1:(\d+)", listener.stderr.readline())[1])

            def post(body, **headers):
                connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
                connection.request("POST", "/", body, headers)
                return connection.getresponse().status

            assert post(b"", Origin="https://example.com") == post(b"", Host="example.com") == 403
            assert post(b"", **{"Content-Length": "99999999"}) == 413
            assert post(b"[]") == 400
            assert post(message, Origin="chrome-extension://abc") == 200
            assert listener.wait(30) == 0
        finally:
            listener.kill()
    assert "time_limit = 1.5" in group.read("problems/boj-1000/problem.toml")
    assert group.read("problems/boj-1000/tests/sample-1.out") == "3\n"


def test_a_functions_sample_is_read_as_the_site_shows_it_or_refused(group):
    add = ("problem", "add", "two", "--function", "twoSum(int[], int) -> int[]")
    group.study(*add, stdin="Input: nums = [2,7], target = 9\n.\nOutput: [0,1]\n.\n")
    assert [group.read(f"problems/two/tests/sample-1.{end}") for end in ("in", "out")] == [
        "[2,7]\n9\n",
        "[0,1]\n",
    ]
    assert "is not 2 JSON value(s)" in group.study(*add, stdin="hello\n.\n[1]\n.\n", status=2).stderr
    assert len(list(group.root.glob("problems/two/tests/*"))) == 2
