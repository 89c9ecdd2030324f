import shutil
import subprocess
from inspect import cleandoc

import pytest

from tests.helpers import OVERFLOW, needs, require

ONE_TEST = {
    "problems/one/problem.toml": 'title = "One"',
    "problems/one/tests/1.in": "1",
    "problems/one/tests/1.out": "SK",
}


def test_an_overflow_that_happens_to_work_is_caught(group):
    needs("cpp")
    assert group.write(ONE_TEST).judge(OVERFLOW, "cpp", "one").verdict == "accepted"
    judgement = group.judge(OVERFLOW, "cpp", "one", sanitize=True)
    assert (judgement.verdict, judgement.failure.line) == ("undefined-behaviour", 7)


def sanitized_doubler(group, statements):
    needs("c")
    code = cleandoc(f"""
        #include <stdio.h>
        #include <stdlib.h>
        int main() {{
            int n;
            scanf("%d", &n);
            {statements}
            printf("%d", 2 * n);
        }}
    """)
    judgement = group.judge(code, "c", sanitize=True)
    if any(note.code == "no-sanitizer" for note in judgement.notes):
        pytest.skip("this compiler has no sanitizers")
    return judgement


@pytest.mark.parametrize(
    ("statements", "fault"),
    [
        ("int a[4]; a[n] = 1;", "index 21 out of bounds for type"),
        ("n += 2147483640; n -= 2147483640;", "signed integer overflow: 21 + 2147483640"),
        ("int *a = malloc(12); a[n % 6] = 1;", "writes past the end of an array"),
        ("int *a = malloc(12); int b = a[n % 6];", "reads past the end of an array"),
    ],
)
def test_what_the_sanitizer_counts_as_a_fault(group, statements, fault):
    judgement = sanitized_doubler(group, statements)
    assert judgement.verdict == "undefined-behaviour"
    assert str(judgement.failure.message).startswith(fault)


def test_a_leak_is_no_fault(group):
    assert sanitized_doubler(group, "malloc(9);").verdict == "accepted"


@pytest.mark.parametrize("flag", ["-fno-such-sanitizer", "-Dputs(x)=__builtin_trap()"])
def test_without_working_sanitizers_the_assertions_still_run(group, flag):
    needs("cpp")
    group.write(ONE_TEST | {"study.toml": f'languages.cpp.sanitize = ["{flag}"]'})
    code = cleandoc("""
        extern "C" int (puts)(const char*);
        int main() { puts("SK"); }
    """)
    sound = group.judge(code, "cpp", "one", sanitize=True)
    assert sound.verdict == "accepted"
    assert [note.code for note in sound.notes] == ["no-sanitizer"]
    assert group.judge(OVERFLOW, "cpp", "one", sanitize=True).verdict == "undefined-behaviour"


def clang_links_with_libcxx(folder):
    """Linux distributions package libc++ apart from clang."""
    if not shutil.which("clang++"):
        return False
    code = cleandoc("""
        #include <iostream>
        int main() { std::cout << 42; }
    """)
    (folder / "tiny.cpp").write_text(code)
    command = ["clang++", "-stdlib=libc++", "tiny.cpp", "-o", "tiny"]
    return subprocess.run(command, cwd=folder, capture_output=True).returncode == 0


@pytest.mark.slow
def test_clang_with_libcxx_gets_the_missing_header_and_hardening(group, tmp_path):
    require(clang_links_with_libcxx(tmp_path), "clang++ with libc++")
    settings = cleandoc("""
        [languages.cpp]
        tool = "clang++"
        build = ["{tool}", "-stdlib=libc++", "-std=c++17", "{source}", "-o", "{program}"]
        sanitize = ["-DNO_SANITIZERS"]
    """)
    code = cleandoc("""
        #include <bits/stdc++.h>
        int main() {
            int n;
            std::cin >> n;
            std::vector<int> doubles(std::__lg(8));
            std::random_shuffle(doubles.begin(), doubles.end());
            doubles.reserve(99);
            doubles[n] = 2 * n;
            std::cout << doubles[n];
        }
    """)
    judgement = group.write({"study.toml": settings}).judge(code, "cpp", sanitize=True)
    assert judgement.verdict == "undefined-behaviour"
    assert (judgement.passed, judgement.failure.input) == (1, "21\n")
