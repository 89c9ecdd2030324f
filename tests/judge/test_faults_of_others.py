"""A fault in a test, the machine or a toolchain is named, and is never the member's."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from inspect import cleandoc

import pytest

from study.languages import table
from tests.helpers import DOUBLER, OVERFLOW, needs, posix_only, require, writeup

MINE = "submissions/member-a/double"
CONFLICT = "<<<<<<< HEAD\n4\n=======\n5\n>>>>>>> other\n"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")


def notes(solution):
    return " ".join(note["message"] for note in solution["notes"])


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("small.out", CONFLICT, "small.out:1: holds the marks of a merge"),
        ("small.in", "\n2\xa0\n", "small.in:2: holds a no-break"),
    ],
)
def test_a_damaged_test(group, name, text, said):
    (found,) = group.write({f"problems/double/tests/{name}": text, f"{MINE}/a.py": DOUBLER}).solutions(
        "check", status=3
    )
    assert found["verdict"] == "judge-error"
    assert said in notes(found)


def test_a_merge_conflict_in_a_write_up(group):
    group.write({f"{MINE}/README.md": writeup("double", lessons=CONFLICT), f"{MINE}/a.py": DOUBLER})
    assert "README.md:15: a merge conflict is still here" in group.study("check", status=1).stdout


def test_a_formula_with_an_enormous_value(group):
    group.write(
        {"submissions/member-a/hanoi/README.md": writeup("boj 11729", reasoning="a_n = (10^50)^100*n")}
    )
    assert "gives ≈10^5000" in group.study("check").stdout


@pytest.mark.slow
@pytest.mark.parametrize("problem", ["boj-1", "boj-9655"])
def test_a_checker_needs_no_problem_toml(group, problem):
    files = {
        "checker.py": "def check(run):\n    return None\n",
        "tests/1.in": "1",
        "tests/1.out": "SK",
    }
    group.write({f"problems/{problem}/{name}": text for name, text in files.items()})
    (found,) = group.write({f"submissions/member-a/{problem}/a.py": "print('anything')"}).solutions("check")
    assert found["verdict"] == "accepted"


@pytest.mark.slow
@pytest.mark.parametrize("text", ["title = Broken", 'title = "Broken"\ntime_limit = "slow"'])
def test_a_malformed_problem_stops_only_itself(group, text):
    group.write(
        {
            "problems/broken/problem.toml": text,
            "submissions/member-a/broken/a.py": DOUBLER,
            f"{MINE}/a.py": DOUBLER,
        }
    )
    done = group.study("check", "--format", "json", status=2)
    assert [one["verdict"] for one in json.loads(done.stdout)["solutions"]] == ["judge-error", "accepted"]
    assert done.stderr.count("problems/broken/problem.toml:") == 1
    group.study("check", MINE, "--strict")
    assert len(group.solutions("list")) == 2
    assert "problems/broken/problem.toml:" in group.study("problem", "list", "double", status=2).stderr
    assert "**Submitted** (1): member-a" in group.report()


@pytest.mark.parametrize(
    ("pasted", "stored"),
    [
        ("1\xa02\n.\n3\n.\n", {"1 2\n": "3\n"}),
        ("a\n.\n .\n.end\nyes\n.end\n", {"a\n.\n .\n": "yes\n"}),
        (".\nHello\n.\n", {"": "Hello\n"}),
        ("a\n.\n1\n.\n a \n.\n3\n.\n", {"a\n": "1\n", " a \n": "3\n"}),
    ],
)
def test_a_pasted_sample_is_saved_as_it_was_meant(group, pasted, stored):
    group.study("problem", "add", "boj-1", stdin=pasted)
    inputs = group.root.glob("problems/boj-1/tests/*.in")
    assert {path.read_text(): path.with_suffix(".out").read_text() for path in inputs} == stored


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "encoding", "status", "is_named"),
    [
        (f"# 输入一个整数\n{DOUBLER}", "gbk", 0, True),
        (f"# déjà vu\n{DOUBLER}", "cp1252", 0, True),
        (f"# 정수를 읽는다\n{DOUBLER}", "cp949", 0, False),
        ("print(2 * int(input()) + ord('这') - 36825)", "gbk", 3, True),
        ("print('정답')", "cp949", 1, True),
    ],
)
def test_a_guessed_encoding_is_named_as_the_doubt(group, code, encoding, status, is_named):
    (found,) = group.write({f"{MINE}/a.py": code.encode(encoding)}).solutions("check", status=status)
    assert ("its encoding was guessed" in notes(found)) == is_named


def test_a_write_up_or_a_test_in_a_guessed_encoding(group):
    post = writeup("double", lessons="这道题很简单").encode("gbk")
    test = {"problems/double/tests/3.in": "3\n这道题".encode("gbk"), "problems/double/tests/3.out": "6"}
    said = group.write({f"{MINE}/README.md": post, f"{MINE}/a.py": DOUBLER} | test).study("check").stdout
    assert "README.md:1: it is not UTF-8" in said
    assert "3.in: it is not UTF-8" in said


def checked_under(group, limit):
    command = f"ulimit {limit}; {shlex.quote(sys.executable)} -m study check --format json"
    done = subprocess.run(["bash", "-c", command], cwd=group.root, capture_output=True)
    return json.loads(done.stdout)["solutions"][0]


@linux_only
def test_a_small_stack_blames_nobody_and_is_not_remembered(group):
    needs("c")
    deep = cleandoc("""
        #include <stdio.h>
        int down(int depth) {
            volatile int frame[16] = {depth};
            return depth ? down(depth - 1) + frame[1] : 0;
        }
        int main() {
            int n;
            scanf("%d", &n);
            printf("%d", 2 * n + down(300000));
        }
    """)
    refused = checked_under(group.write({f"{MINE}/a.c": deep}), "-s 8192")
    assert refused["verdict"] == "skipped"
    assert "ulimit -s" in notes(refused)
    assert group.solutions("check")[0]["verdict"] == "accepted"


@linux_only
def test_a_memory_limit_that_refuses_the_sanitizers_is_named_and_not_remembered(group):
    needs("c")
    overflow = cleandoc("""
        #include <stdio.h>
        int main() {
            int n;
            scanf("%d", &n);
            n += 2147483640;
            printf("%d", 2 * (n - 2147483640));
        }
    """)
    refused = checked_under(group.write({f"{MINE}/a.c": overflow}), "-v 4000000")
    assert refused["verdict"] == "accepted"
    assert "`ulimit -v` refused the sanitizers" in notes(refused)
    assert group.solutions("check", status=1)[0]["verdict"] == "undefined-behaviour"


@pytest.mark.slow
def test_a_test_that_the_sanitizer_had_no_time_for_is_named(group):
    needs("c")
    code = cleandoc("""
        #include <stdio.h>
        int main() {
            int n;
            scanf("%d", &n);
        #ifdef _GLIBCXX_ASSERTIONS
            while (n > 9) {}
        #endif
            printf("%d", 2 * n);
        }
    """)
    group.write({"problems/double/problem.toml": 'title = "Double"\ntime_limit = 0.1', f"{MINE}/a.c": code})
    (found,) = group.solutions("check", "--strict", status=1)
    assert found["verdict"] == "accepted"
    assert "1 test(s) were not inspected" in notes(found)
    assert "large" in notes(found)


@posix_only
@pytest.mark.slow
def test_sanitizers_that_hang_before_main_are_found_once(group):
    needs("cpp")
    hang = "-Dmain=main(){for(volatile int n=0;;)n=1;}int never"
    one = {"problem.toml": 'title = "One"\ntime_limit = 0.1', "tests/1.in": "1", "tests/1.out": "SK"}
    group.write({f"problems/one/{name}": text for name, text in one.items()})
    group.write({"study.toml": f"languages.cpp.sanitize = [{json.dumps(hang)}]"})
    judgement = group.judge(OVERFLOW, "cpp", "one", sanitize=True)
    assert judgement.verdict == "undefined-behaviour"
    assert "hang before `main`" in str(judgement.notes[0].message)
    assert "hang before `main`" in group.study("doctor").stdout


@pytest.mark.slow
def test_a_recent_libcxx_inspects_a_program_with_a_large_set(group):
    prefix = os.environ.get("STUDY_RECENT_CLANG")
    require(prefix, "STUDY_RECENT_CLANG, a folder with clang and libc++ 18 or later")
    settings = f"""
        [languages.cpp]
        tool = "{prefix}/bin/clang++"
        build = ["{{tool}}", "-stdlib=libc++", "{{source}}", "-o", "{{program}}", "-Wl,-rpath,{prefix}/lib"]
    """
    code = """
        #include <bits/stdc++.h>
        int main() {
            int n;
            std::cin >> n;
            std::set<int> numbers;
            for (int i = 0; i < 100000; i++) numbers.insert(i);
            for (int i = 0; i < 100000; i++) numbers.erase(i);
            std::vector<int> doubles(std::__lg(8));
            std::random_shuffle(doubles.begin(), doubles.end());
            doubles.reserve(99);
            std::cout << (doubles[n] = 2 * n);
        }
    """
    judgement = group.write({"study.toml": cleandoc(settings)}).judge(cleandoc(code), "cpp", sanitize=True)
    assert (judgement.verdict, judgement.failure.line, judgement.notes) == ("undefined-behaviour", 11, ())


MEMOISED = cleandoc("""
    import functools, sys
    sys.setrecursionlimit(10**5)

    @functools.lru_cache(None)
    def down(depth):
        return down(depth - 1) if depth else 0

    print(2 * int(input()) + down(9000))
""")


def interpreter_behind(name):
    """A version manager leaves stubs on PATH, which fail or hand over to another program."""
    for folder in os.get_exec_path():
        program = shutil.which(name, path=folder)
        if program is None:
            continue
        asked = [program, "-c", "import sys; print(sys.executable)"]
        answer = subprocess.run(asked, capture_output=True, text=True)
        if answer.returncode == 0:
            return answer.stdout.strip()
    return None


@pytest.mark.parametrize(
    ("code", "verdict", "status"),
    [(MEMOISED, "skipped", 3), ("def down():\n    down()\ndown()", "runtime-error", 1)],
)
def test_python_3_12s_own_recursion_limit_is_not_the_members(group, code, verdict, status):
    python = interpreter_behind("python3.12")
    require(python, "Python 3.12")
    group.write({"study.toml": f"languages.python.tool = [{json.dumps(python)}]", f"{MINE}/a.py": code})
    (found,) = group.solutions("check", status=status)
    assert found["verdict"] == verdict
    assert ("Use Python 3.11 or 3.14" in notes(found)) == (verdict == "skipped")


@posix_only
def test_programs_get_an_ascii_temporary_folder(group, tmp_path):
    (tmp_path / "사용자").mkdir()
    group.write({f"{MINE}/a.py": f"import os\nassert os.environ['TEMP'].isascii()\n{DOUBLER}"})
    assert group.solutions("check", TMPDIR=str(tmp_path / "사용자"))[0]["verdict"] == "accepted"


def test_what_windows_needs_of_kotlin_and_rust(monkeypatch):
    monkeypatch.setattr(table, "system_name", lambda: "windows")
    languages = table.Languages()
    assert not [word for word in languages["kotlin"].build if "=" in word]
    assert "268435456" in languages["rust"].stack[0]
    assert dict(languages["rust"].env)["_LINK_"] == "/STACK:268435456"
