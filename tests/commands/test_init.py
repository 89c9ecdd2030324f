import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.helpers import DOUBLER, PROJECT, posix_only, require


@pytest.mark.parametrize(
    ("system", "arguments", "locale"),
    [
        ("en", [], "en"),
        ("ko_KR", [], "ko"),
        ("ko_KR", ["--locale", "en"], "en"),
        ("en", ["--locale", "ko"], "ko"),
    ],
)
def test_a_new_workspace_takes_the_systems_language_unless_told(empty, system, arguments, locale):
    said = empty.study("init", *arguments, LANGUAGE=system).stdout
    assert f'locale = "{locale}"' in empty.read("study.toml")
    assert said.isascii() == (locale == "en")


def workflow(group, name):
    return yaml.safe_load(group.read(f".github/workflows/study-{name}.yml"))


@pytest.mark.parametrize("locale", ["en", "ko"])
def test_workflows_pass_actionlint_and_never_run_code_with_a_write_token(empty, locale):
    require(shutil.which("actionlint"), "actionlint")
    empty.commit({"a": ""}).study(
        "init", "--locale", locale, "--github", "--source", "git+https://example.com/s@v1"
    )
    assert empty.read(".github/study-source.txt").endswith("\ngit+https://example.com/s@v1\n")
    workflows = [*empty.root.glob(".github/workflows/*"), *PROJECT.glob(".github/workflows/*")]
    linted = subprocess.run(["actionlint", *workflows], cwd=empty.root, capture_output=True, text=True)
    assert linted.returncode == 0, linted.stdout
    for flow in (workflow(empty, "check"), workflow(empty, "report")):
        for job in flow["jobs"].values():
            runs_code = any(step.get("run", "").startswith("study ") for step in job["steps"])
            assert runs_code != ("write" in job.get("permissions", flow["permissions"]).values())


@posix_only
def test_the_workflows_shell_steps(group, tmp_path):
    group.commit({"README.md": "<!-- study:grid -->\n<!-- /study:grid -->\n"}).study("init", "--github")
    group.commit({"submissions/member-b/double/solution.py": DOUBLER}, "2026-03-02")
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
        runner.write({"../readme/README.md": runner.read("README.md")})  # As the artifact would carry it.
    assert "skipped" in runner.read("../summary.md")
    assert "member-b" in runner.git("show", "origin/main:README.md")
    assert "reports/README.md" in runner.git("ls-tree", "-r", "--name-only", "origin/main")
