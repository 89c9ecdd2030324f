"""study on Windows' own Python, under Wine. .ci/wine prepares it and runs these."""

import json
import os
import subprocess
from inspect import cleandoc

import psutil
import pytest

from tests.helpers import DOUBLER, PARITY, TABLE, writeup

KOREAN_WINDOWS = {"LC_ALL": "C.UTF-8", "STUDY_CACHE_DIR": "C:\\캐시", "PYTHONIOENCODING": "cp949"}
# Wine sets TEMP itself, so it is changed from inside.
WITH_KOREAN_TEMP = cleandoc("""
    import os, runpy
    os.makedirs(os.environ.setdefault("TMPDIR", "C:/\\uc0ac\\uc6a9\\uc790"), exist_ok=True)
    runpy.run_module("study", run_name="__main__")
""").replace("\n", "; ")


def study(group, *arguments, status=0):
    command = ["wine", os.environ["STUDY_WINDOWS_PYTHON"], "-c", WITH_KOREAN_TEMP, *arguments]
    env = os.environ | KOREAN_WINDOWS
    done = subprocess.run(command, cwd=group.root, env=env, input=b"", capture_output=True, timeout=600)
    assert done.returncode == status, (done.stdout + done.stderr).decode("cp949", "replace")
    return done.stdout


def solutions(group, *arguments, status=0):
    return json.loads(study(group, *arguments, "--format", "json", status=status))["solutions"]


def test_a_week_in_korean_on_a_cp949_console(empty, tmp_path):
    group = type(empty)(tmp_path / "알고리즘 스터디")
    study(group, "init", "--locale", "ko")
    created = study(group, "new", "stone-game", "--member", "멤버-가").decode("cp949")
    assert "submissions/멤버-가/boj-9655/README.md" in created
    assert "시작 전" in study(group, "check", status=1).decode("cp949")
    group.write(
        {
            "submissions/멤버-가/boj-9655/README.md": writeup(lessons="홀짝 😀"),
            "submissions/멤버-가/boj-9655/solution.py": f"# 표\r\n{TABLE}".encode("cp949"),
            "submissions/멤버-나/boj-9655/돌 게임.py": PARITY,
        }
    )
    verdicts = [(found["member"], found["verdict"]) for found in solutions(group, "check")]
    assert verdicts == [("멤버-가", "accepted"), ("멤버-나", "accepted")]
    comparison = study(group, "compare", "stone-game").decode("utf-8")
    assert "홀짝 😀" in comparison
    assert "| O(n) | O(n) | ❌ |" in comparison
    study(group, "report")
    assert "멤버-나" in group.read("reports/README.md")


def test_a_time_out_takes_its_child_along(group):
    code = cleandoc("""
        import subprocess, sys
        command = [sys.executable, "-c", "while True: pass", "stray-of-wine-test"]
        subprocess.Popen(command, creationflags=subprocess.DETACHED_PROCESS)
        print("started", flush=True)
        while True:
            pass
    """)
    group.write(
        {
            "study.toml": "languages.python = { time_factor = 1, time_extra = 1 }",
            "submissions/member-a/double/solution.py": code,
        }
    )
    (found,) = solutions(group, "check", status=1)
    assert (found["verdict"], found["failure"]["actual"].strip()) == ("time-limit", "started")
    for process in psutil.process_iter(["cmdline"]):
        assert "stray-of-wine-test" not in " ".join(process.info["cmdline"] or ())


def test_a_native_programs_crash(group):
    code = cleandoc("""
        #include <stdio.h>
        int main() {
            int n;
            scanf("%d", &n);
            if (n > 9) *(volatile int *)0 = 1;
            printf("%d", 2 * n);
        }
    """)
    settings = cleandoc(f"""
        [languages.prebuilt]
        extensions = [".prebuilt"]
        run = ["Z:{group.root.parent}/a.exe"]
        memory_extra = 200
        # Wine can take over a second to start a process and to handle its crash.
        time_extra = 20
    """)
    group.write({"a.c": code, "a.prebuilt": "built elsewhere", "study.toml": settings})
    subprocess.run(["x86_64-w64-mingw32-gcc-posix", "a.c", "-o", "../a.exe"], cwd=group.root, check=True)
    (found,) = solutions(group, "check", "a.prebuilt", "--problem", "double", status=1)
    assert (found["verdict"], found["passed"]) == ("runtime-error", 1)
    assert "memory that is not its own" in found["failure"]["message"]


def test_exact_comparison_does_not_see_windows_line_ends(group):
    settings = cleandoc("""
        title = "Double"
        compare = "exact"
    """)
    group.write({"problems/double/problem.toml": settings, "a.py": DOUBLER})
    assert b"accepted" in study(group, "check", "a.py", "--problem", "double")


# Each recurses deeper than the 1 MB stack that Windows gives by default.
DEEP_IN_C = """
    #include <stdio.h>
    int down(int depth) {
        volatile int frame[16] = {0};
        return depth ? down(depth - 1) + frame[1] : 0;
    }
    int main() {
        int n;
        scanf("%d", &n);
        printf("%d\\n", 2 * n + down(200000));
    }
"""
DEEP = {
    "c": DEEP_IN_C,
    "cpp": DEEP_IN_C.replace("<stdio.h>", "<bits/stdc++.h>"),
    "java": """
        public class Main {
            static int down(int depth) { return depth == 0 ? 0 : down(depth - 1); }

            public static void main(String[] args) {
                var 수 = java.util.List.of(new java.util.Scanner(System.in).nextInt());
                System.out.println(2 * 수.getLast() + down(200000));
            }
        }
    """,
    "kt": """
        fun down(depth: Int): Int = if (depth == 0) 0 else down(depth - 1) * 1

        fun main() = println(2 * readln().trim().toInt() + down(200000))
    """,
}


@pytest.mark.parametrize("extension", DEEP)
def test_a_real_compiler_for_a_user_with_a_korean_name(group, extension):
    group.write({"problems/double/problem.toml": 'title = "Double"\ntime_limit = 10'})
    group.write({f"submissions/멤버-가/double/풀이.{extension}": cleandoc(DEEP[extension])})
    (found,) = solutions(group, "check")
    assert (found["verdict"], found["passed"]) == ("accepted", 2)


def test_java_shares_a_start_and_a_failure_can_be_repeated(group):
    code = """
        class Main {
            static int runs;

            public static void main(String[] args) {
                int n = new java.util.Scanner(System.in).nextInt();
                System.out.println(n % 2 == ++runs && n != 5 ? "SK" : "CY");
            }
        }
    """
    group.write({"submissions/멤버-가/boj-9655/돌 게임.java": cleandoc(code)})
    (found,) = solutions(group, "check", "stone-game", status=1)
    assert (found["passed"], found["failure"]["test"]) == (39, "n-5")
    _, *repeat = found["repeat"]
    assert study(group, *repeat, status=1) == b"CY\r\n"
