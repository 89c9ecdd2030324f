"""study on Windows' own Python, under Wine. .ci/wine prepares it and runs these."""

import json
import os
import subprocess

import psutil

from tests.helpers import DOUBLER, PARITY, TABLE, writeup


def windows(group, *arguments, status=0, **env):
    env = os.environ | {"LC_ALL": "C.UTF-8", "STUDY_CACHE_DIR": "C:\\캐시", "PYTHONIOENCODING": "cp949"} | env
    command = ["wine", os.environ["STUDY_WINDOWS_PYTHON"], *arguments]
    done = subprocess.run(command, cwd=group.root, env=env, input=b"", capture_output=True, timeout=600)
    assert done.returncode == status, (done.stdout + done.stderr).decode("cp949", "replace")
    return done.stdout


def study(group, *arguments, **options):
    return windows(group, "-m", "study", *arguments, **options)


def test_a_week_in_korean_on_a_cp949_console(empty, tmp_path):
    group = type(empty)(tmp_path / "알고리즘 스터디")
    study(group, "init", "--locale", "ko")
    assert "submissions/멤버-가/boj-9655/README.md" in study(
        group, "new", "stone-game", "--member", "멤버-가"
    ).decode("cp949")
    assert "다음 할 일" in study(group, "check", status=1).decode("cp949")
    group.write(
        {
            "submissions/멤버-가/boj-9655/README.md": writeup(lessons="홀짝 😀"),
            "submissions/멤버-가/boj-9655/solution.py": f"# 표\r\n{TABLE}".encode("cp949"),
            "submissions/멤버-나/boj-9655/돌 게임.py": PARITY,
        }
    )
    solutions = json.loads(study(group, "check", "--format", "json"))["solutions"]
    assert [(found["member"], found["verdict"]) for found in solutions] == [
        ("멤버-가", "accepted"),
        ("멤버-나", "accepted"),
    ]
    comparison = study(group, "compare", "stone-game").decode("utf-8")
    assert "홀짝 😀" in comparison
    assert "| O(n) | O(n) | ❌ |" in comparison
    study(group, "report")
    assert "멤버-나" in group.read("reports/README.md")


def test_a_time_out_takes_its_child_along(group):
    group.write(
        {
            "study.toml": "[languages.python]\ntime_factor = 1\ntime_extra = 1\n",
            "submissions/member-a/double/solution.py": "import subprocess, sys\nchild = subprocess.Popen([sys.executable, '-c', 'while 1: pass', 'stray-of-wine-test'], creationflags=8)\nprint('started', flush=True)\nwhile True: pass",
        }
    )
    (found,) = json.loads(study(group, "check", "--format", "json", status=1))["solutions"]
    assert (found["verdict"], found["failure"]["actual"].strip()) == ("time-limit", "started")
    assert not [
        p
        for p in psutil.process_iter(["cmdline"])
        if "stray-of-wine-test" in " ".join(p.info["cmdline"] or ())
    ]


def test_a_native_programs_crash(group):
    group.write(
        {
            "a.c": '#include <stdio.h>\nint main() { int n; scanf("%d", &n); if (n > 9) *(volatile int *)0 = 1; printf("%d\\n", 2 * n); }',
            "a.prebuilt": "",
        }
    )
    subprocess.run(["x86_64-w64-mingw32-gcc-posix", "a.c", "-o", "../a.exe"], cwd=group.root, check=True)
    group.write(
        {
            "study.toml": f'[languages.prebuilt]\nextensions = [".prebuilt"]\nrun = ["Z:{group.root.parent}/a.exe"]\nmemory_extra = 200\n'
        }
    )
    (found,) = json.loads(
        study(group, "check", "a.prebuilt", "--problem", "double", "--format", "json", status=1)
    )["solutions"]
    assert (found["verdict"], found["passed"]) == ("runtime-error", 1)
    assert "memory that is not its own" in found["failure"]["message"]


def test_exact_comparison_does_not_see_windows_line_ends(group):
    group.write({"problems/double/problem.toml": 'title = "Double"\ncompare = "exact"\n', "a.py": DOUBLER})
    assert b"accepted" in study(group, "check", "a.py", "--problem", "double")
