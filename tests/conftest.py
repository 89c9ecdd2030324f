import json
import os
import re
import subprocess
import sys

import hypothesis
import pytest

from study.judge.judging import judge
from study.judge.session import Session
from study.model import Solution
from study.workspace.root import Workspace
from tests.helpers import DOUBLE

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_surroundings(tmp_path_factory):
    """Tests see neither the user's cache, nor their git settings, nor their language."""
    folder = tmp_path_factory.mktemp("surroundings")
    (folder / "gitconfig").write_text(
        "[user]\nname = member-a\nemail = a@example.com\n[init]\ndefaultBranch = main\n"
    )
    os.environ.update(
        STUDY_CACHE_DIR=str(folder / "cache"),
        GIT_CONFIG_GLOBAL=str(folder / "gitconfig"),
        GIT_CONFIG_NOSYSTEM="1",
        LANGUAGE="en",
    )
    for name in ("GITHUB_STEP_SUMMARY", "GITHUB_WORKSPACE"):
        os.environ.pop(name, None)


class Group:
    """A folder in which to run study and git as a user would."""

    def __init__(self, root):
        self.root = root
        root.mkdir(exist_ok=True)

    def write(self, files):
        for name, content in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return self

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def study(self, *arguments, status=0, stdin="", **env):
        command = [sys.executable, "-m", "study", *arguments]
        done = subprocess.run(
            command,
            cwd=self.root,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"PYTHONIOENCODING": "utf-8"} | env,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def solutions(self, *arguments, **options):
        return json.loads(self.study(*arguments, "--format", "json", **options).stdout)["solutions"]

    def listed(self, *fields):
        return [tuple(solution[field] for field in fields) for solution in self.solutions("list")]

    def report(self, *arguments, **options):
        said = self.study("report", *arguments, **options).stdout
        return self.read(re.search(r"reports/\S+", said)[0])

    def standings(self, *arguments, fields=("standing", "solved", "required", "fine")):
        members = json.loads(self.study("report", *arguments, "--format", "json").stdout)["members"]
        return {member["member"]: tuple(member[field] for field in fields) for member in members}

    def git(self, *arguments):
        return subprocess.run(
            ["git", *arguments], cwd=self.root, check=True, capture_output=True, encoding="utf-8"
        ).stdout

    def commit(self, files, date="2026-12-22", author="member-a", message="Work"):
        if not (self.root / ".git").exists():
            self.git("init", "-q")
        self.write(files).git("add", "-A")
        self.git(
            "commit",
            "-qm",
            message,
            f"--date={date if 'T' in date else date + 'T12:00:00Z'}",
            f"--author={author} <{author}@example.com>",
        )
        return self

    def judge(self, code, language="python", problem="double", **options):
        workspace = Workspace(self.root)
        with Session(workspace, 2, **{"sanitize": False} | options) as session:
            return judge(session, Solution("my answer.txt", language, code), workspace.problems[problem])


@pytest.fixture
def empty(tmp_path):
    return Group(tmp_path / "group")


@pytest.fixture
def group(empty):
    """A workspace with one small problem of its own."""
    return empty.write({"study.toml": 'timezone = "Asia/Seoul"\n', **DOUBLE})
