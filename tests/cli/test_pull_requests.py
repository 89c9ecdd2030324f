import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from tests.helpers import DOUBLER, OVERFLOW, PROJECT, needs, posix_only, require

FOLDER = "submissions/member-a/boj-9655"
FORMULA = '```cpp\n#include <cstdio>\nint main() { long long n; scanf("%lld", &n); puts(n % 2 ? "SK" : "CY"); }\n```'
MEMBERS = '[members]\nmember-a = {}\nmember-b = { aliases = ["b-login"] }\nmember-c = {}\n'


def pull(body, paths, *comments):
    return json.dumps([{
        "number": 7, "title": "Stones", "url": "https://example.com/pull/7", "author": {"login": "member-a"}, "body": body,
        "createdAt": "2026-12-15T03:00:00Z", "state": "MERGED", "reviews": [], "reviewRequests": [],
        "files": [{"path": path, "additions": 9, "deletions": 0} for path in paths],
        "comments": [{"author": {"login": login}, "body": text, "createdAt": f"2026-12-16T0{hour}:00:00Z"} for hour, (login, text) in enumerate(comments)],
    }])  # fmt: skip


def test_the_whole_story(empty):
    needs("cpp")
    empty.study("init")
    empty.commit({"study.toml": empty.read("study.toml") + MEMBERS}).git("switch", "-qc", "stones")
    empty.study("new", "stone-game", "--language", "cpp")
    text = empty.read(f"{FOLDER}/README.md")
    for heading, words in {
        "Time spent": "40 min",
        "Reasoning": "A table of winners.",
        "Lessons": "Mind the edges.",
    }.items():
        text = text.replace(f"## {heading}\n", f"## {heading}\n{words}\n")
    empty.write({f"{FOLDER}/README.md": text, f"{FOLDER}/solution.cpp": OVERFLOW})

    log = empty.study(
        "check", "--changed", "--format", "github", status=1, GITHUB_STEP_SUMMARY="../summary.md"
    ).stdout
    assert f"::error file={FOLDER}/solution.cpp,line=7,title=undefined-behaviour::" in log
    assert "on input `1`, line 7" in empty.read("../summary.md")

    empty.commit({f"{FOLDER}/solution.cpp": OVERFLOW.replace("(n + 1)", "(n + 2)")}).study(
        "check", "--changed"
    )
    body = empty.study("pr").stdout
    assert "## Code\n\n```cpp\n#include <cstdio>" in body
    assert "✅ accepted" in body
    assert "<!--" not in body

    outsider = "```python\nprint(input())\n```"
    comments = [("b-login", FORMULA), ("stranger", outsider), ("member-a", f"{FORMULA}\n{outsider}\nThanks!")]
    prs = pull(body, [f"{FOLDER}/solution.cpp", f"{FOLDER}/README.md"], *comments)
    assert [
        (s["role"], s["date"], s["date_source"]) for s in empty.solutions("list", "--prs", "-", stdin=prs)
    ] == [(role, "2026-12-15", "pull-request") for role in ("solution", "review")]
    empty.study("report", "--week", "2026-W51", "--prs", "-", "--no-sanitize", stdin=prs)
    report = empty.read("reports/2026-W51.md")
    assert "solved in different ways: DP table, formula" in report
    assert "| suggested in review by member-b | C++ | ✅ accepted | formula |" in report
    assert "waits for **member-c**" in report


def test_a_body_stays_within_githubs_limit_and_keeps_its_verdict(group):
    group.write(
        {
            "submissions/member-a/double/solution.py": DOUBLER + "# padding\n" * 9000,
            "submissions/member-b/double/solution.py": DOUBLER,
        }
    )
    body = group.study("pr", "submissions/member-a/double").stdout
    assert len(body) <= 65536
    assert "Shortened" in body
    assert "Others who solved double: formula (member-b)" in body


def test_a_file_that_is_not_ghs_gets_the_command(group):
    assert "gh pr list --state all" in group.study("list", "--prs", "-", stdin="[{}]", status=2).stderr


def workflow(group, name):
    return yaml.safe_load(group.read(f".github/workflows/study-{name}.yml"))


def test_workflows_pass_actionlint_and_never_run_code_with_a_write_token(group):
    require(shutil.which("actionlint"), "actionlint")
    group.commit({}).study("init", "--github", "--source", "git+https://example.com/study@v1")
    assert group.read(".github/study-source.txt").endswith("\ngit+https://example.com/study@v1\n")
    own = map(str, PROJECT.glob(".github/workflows/*.yml"))
    linted = subprocess.run(
        ["actionlint", *map(str, group.root.glob(".github/workflows/*")), *own],
        cwd=group.root,
        capture_output=True,
        text=True,
    )
    assert linted.returncode == 0, linted.stdout
    for flow in (workflow(group, "check"), workflow(group, "report")):
        for job in flow["jobs"].values():
            runs_code = any(step.get("run", "").startswith("study ") for step in job["steps"])
            assert runs_code != ("write" in job.get("permissions", flow["permissions"]).values())


@posix_only
def test_the_workflows_shell_steps(group, tmp_path):
    group.commit({}).study("init", "--github")
    group.commit({"submissions/member-b/double/solution.py": DOUBLER})
    group.git("clone", "-q", "--bare", ".", "../origin.git")
    group.git("clone", "-q", "../origin.git", "../runner")
    runner = type(group)(tmp_path / "runner").write(
        {"../bin/gh": "#!/bin/sh\necho []\n", "submissions/member-a/double/solution.swift": ""}
    )
    (tmp_path / "bin/gh").chmod(0o755)
    path = os.pathsep.join([str(tmp_path / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]])
    env = os.environ | {
        "PATH": path,
        "BASE": "main",
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md"),
    }
    jobs = [job for name in ("check", "report") for job in workflow(runner, name)["jobs"].values()]
    # Installing needs a package index, so .ci/run tries that step.
    for script in (
        step["run"] for job in jobs for step in job["steps"] if "run" in step and "pip" not in step["run"]
    ):
        subprocess.run(["bash", "-e", "-c", script], cwd=runner.root, env=env, check=True)
    assert "skipped" in runner.read("../summary.md")
    assert "reports/README.md" in runner.git("ls-tree", "-r", "--name-only", "origin/main")


def test_the_pre_commit_hook(group):
    (hook,) = yaml.safe_load((PROJECT / ".pre-commit-hooks.yaml").read_text())
    group.commit({}).write({"submissions/member-a/double/a.swift": ""}).git("add", "-A")
    assert "skipped" in group.study(*hook["entry"].split()[1:]).stdout
    group.write({"submissions/member-a/double/a.py": "print(0)"}).study(*hook["entry"].split()[1:], status=1)


def test_appending_to_an_old_file_does_not_date_it_anew(group):
    path = f"{FOLDER}/solution.py"
    group.commit({path: DOUBLER * 20}, "2026-03-02")
    (found,) = group.solutions("list", "--prs", "-", stdin=pull("", [path]))
    assert (found["date"], found["date_source"]) == ("2026-03-02", "commit")
