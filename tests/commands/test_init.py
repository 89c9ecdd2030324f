import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.helpers import DOUBLER, PROJECT, posix_only, require
from tests.workspace.stand_in_gh import StandInGh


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


def test_the_workflows_bring_the_toolchains_that_the_docs_promise(group):
    group.study("init", "--github")
    first_on_node_24 = {
        "checkout": 5, "setup-python": 6, "setup-java": 5, "setup-node": 5,
        "upload-artifact": 6, "download-artifact": 7
    }  # fmt: skip
    for name in ("check", "report"):
        steps = [step for job in workflow(group, name)["jobs"].values() for step in job["steps"]]
        settings = {key: value for step in steps for key, value in step.get("with", {}).items()}
        assert (settings["java-version"], settings["node-version"]) == ("21", "22")
        assert settings["python-version"] not in ("3.12", "3.13")
        for action, _, version in (step["uses"].partition("@v") for step in steps if "uses" in step):
            assert int(version) >= first_on_node_24[action.removeprefix("actions/")]


@posix_only
@pytest.mark.parametrize("may_open", [True, False])
def test_on_a_protected_branch_the_report_comes_as_a_pull_request(group, tmp_path, may_open):
    group.commit({}).study("init", "--github")
    group.commit({}).git("clone", "-q", "--bare", ".", "../origin.git")
    group.git("clone", "-q", "../origin.git", "../runner")
    hook = '#!/bin/sh\n[ "$1" != refs/heads/main ]\n'
    runner = type(group)(tmp_path / "runner").write(
        {"../origin.git/hooks/update": hook, "reports/a.md": "new"}
    )
    (tmp_path / "origin.git/hooks/update").chmod(0o755)
    gh = StandInGh(tmp_path, refuses_to_create=not may_open)
    script = workflow(runner, "report")["jobs"]["commit"]["steps"][-1]["run"]
    env = os.environ | gh.env | {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md")}
    done = subprocess.run(
        ["bash", "-e", "-c", script], cwd=runner.root, env=env, check=True, capture_output=True
    )
    assert runner.git("show", "origin/study-report:reports/a.md") == "new"
    assert "compare/study-report" in runner.read("../summary.md")
    assert (gh.created is not None, b"::warning::" in done.stdout) == (may_open, not may_open)
