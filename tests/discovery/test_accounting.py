import json
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from study.commands.check import Scope, check
from study.commands.shared.outcome import Outcome, outcome_of
from study.commands.shared.running import Running
from study.workspace.root import Workspace
from tests.helpers import DOUBLE, DOUBLER, fenced, posix_only, writeup

WRONG = "n = int(input())\nprint(n)\n"
MINE = "submissions/member-b/double"
README = {f"{MINE}/README.md": writeup("double")}


def unplaced(group, *arguments):
    """Which also shows that they only warn, and fail under --strict."""
    named = json.loads(group.study("check", *arguments, "--format", "json").stdout)["unplaced"]
    done = group.study("check", *arguments, "--strict", status=1 if named else 0)
    assert not named or "Nothing to check" not in done.stdout
    assert all(file["path"] in done.stderr for file in named)
    return {file["path"]: file["reason"] for file in named}


@pytest.fixture
def branch(group):
    group.commit({"submissions/member-c/double/solution.py": DOUBLER}, author="member-c").git(
        "switch", "-qc", "mine"
    )
    return group


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "path", "reason"),
    [
        (README, f"{MINE}/README.md", "a write-up with no source file"),
        ({f"{MINE}/solution.py.txt": WRONG}, f"{MINE}/solution.py.txt", "give it the right extension"),
        ({f"{MINE}/solution": WRONG}, f"{MINE}/solution", "give it the right extension"),
        (
            {f"{MINE}/README.md": writeup("double", reasoning=fenced("n *= 2", "python"))},
            f"{MINE}/README.md",
            "no whole program",
        ),
        (
            {"submissions/member-b/double.md": fenced(WRONG)},
            "submissions/member-b/double.md",
            "holds a program",
        ),
        (
            {"submission/member-b/double/a.py": WRONG},
            "submission/member-b/double/a.py",
            "not under submissions/",
        ),
        ({f"{MINE}/solution.pyy": WRONG}, f"{MINE}/solution.pyy", "give it the right extension"),
        (
            {
                "submissions/member-c/double/v2.md": fenced(WRONG),
                "submissions/member-c/double/README.md": writeup("double"),
            },
            "submissions/member-c/double/v2.md",
            "holds a program",
        ),
        ({"elsewhere/stones.md": writeup(reasoning=fenced(WRONG))}, "elsewhere/stones.md", "holds a program"),
        ({"problems/double/mine.py": WRONG}, "problems/double/mine.py", "none of its scripts"),
    ],
)
def test_what_a_branch_adds_and_nothing_judges_is_named(branch, files, path, reason):
    named = unplaced(branch.commit(files, author="member-b"), "--changed")
    assert list(named) == [path]
    assert reason in named[path]


def test_it_reaches_the_pull_requests_summary(branch, tmp_path):
    branch.commit({"submission/a.py": WRONG})
    done = branch.study(
        "check", "--changed", "--format", "github", GITHUB_STEP_SUMMARY=str(tmp_path / "summary")
    )
    assert "::warning file=submission/a.py" in done.stdout
    assert "`submission/a.py`" in branch.read("../summary")
    assert "Nothing to check" not in branch.read("../summary")
    assert "submission/a.py" in branch.study("pr", status=2).stderr


def test_what_is_ignored_on_purpose_or_is_no_program_is_not_named(group):
    ignored = ["scripts/a.py", "out/a.py", ".github/a.py", "node_modules/a.js", "conftest.py"]
    others = {
        f"{MINE}/input.txt": "3\n",
        f"{MINE}/notes.md": fenced("n * 2", "python"),
        "LICENSE": "",
        "templates/a.py.j2": "",
    }
    group.commit(
        {"study.toml": 'ignore = ["scripts/*"]', ".gitignore": "out/", f"{MINE}/a.py": DOUBLER}
        | README
        | others
    )
    assert unplaced(group.write(dict.fromkeys(ignored, WRONG))) == {}


@posix_only
def test_a_link_to_a_folder_is_named(group, tmp_path):
    group.write({"../elsewhere/a.py": WRONG, "submissions/member-b/notes.txt": ""})
    (group.root / MINE).symlink_to(tmp_path / "elsewhere")
    assert "link to a folder" in unplaced(group)[MINE]


@pytest.mark.parametrize(("author", "is_named"), [("member-b", True), ("member-c", False)])
def test_deleting_another_members_solution_is_said(branch, author, is_named):
    branch.git("rm", "-rq", "submissions")
    named = unplaced(branch.commit({}, author=author), "--changed")
    assert list(named.values()) == ["this branch deletes it, and it is member-c's"] * is_named


def test_moving_another_members_solution_out_of_sight_is_said(branch):
    branch.git("mv", "submissions/member-c", ".old")
    assert list(unplaced(branch.commit({}, author="member-b"), "--changed")) == [
        "submissions/member-c/double/solution.py"
    ]


def test_deleting_ones_own_solution_leaves_its_write_up_to_be_named(group):
    group.commit(README | {f"{MINE}/a.py": DOUBLER}).git("switch", "-qc", "mine")
    group.git("rm", "-q", f"{MINE}/a.py")
    assert list(unplaced(group.commit({}, author="member-b"), "--changed")) == list(README)


def test_moving_a_submodule_is_said(branch):
    inner = type(branch)(branch.root / "submissions/member-b").commit({"notes.txt": "1"})
    branch.commit({}).git("branch", "-f", "main")
    inner.commit({"notes.txt": "2"})
    assert "submodule" in unplaced(branch.commit({}), "--changed")["submissions/member-b"]


@pytest.mark.parametrize(
    ("given_name", "answer_name"),
    [("2.in.txt", "2.out.txt"), ("3.IN", "3.OUT"), ("input4.txt", "output4.txt"), ("5.in", "5.ans")],
)
def test_tests_are_read_as_people_name_them(group, given_name, answer_name):
    tests = {"1.in": "1", "1.out": "3", given_name: "2", answer_name: "4"}
    group.write({f"problems/boj-1/tests/{name}": text for name, text in tests.items()})
    (found,) = group.write({"submissions/member-a/boj-1/a.py": "print(3)"}).solutions("check", status=1)
    assert (found["verdict"], found["passed"], found["total"]) == ("wrong-answer", 1, 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", ["double/tests/5.out", "double/tests/case six.dat", "double/test/1.in", "double/1.in"]
)
def test_a_test_that_is_not_used_is_named_to_whoever_it_would_judge(group, path):
    group.write({f"problems/{path}": "1", f"{MINE}/a.py": DOUBLER})
    assert list(unplaced(group, MINE)) == [f"problems/{path}"]


def test_tests_under_a_problems_alias_are_named(group):
    assert (
        "boj-9655"
        in unplaced(group.write({"problems/stone-game/tests/1.in": "1"}))["problems/stone-game/tests/1.in"]
    )


FOLDERS = st.sampled_from(
    [
        "submissions",
        "submission",
        "member-b",
        "double",
        "week1",
        "problems",
        "tests",
        "reports",
        "templates",
        "src",
        "풀이",
    ]
)
NAMES = st.sampled_from(
    ["solution.py", "double.py", "Solution.PY", "solution.py.txt", "solution.py.bak", "a.ipynb"]
)
LAYOUTS = st.sampled_from(
    ["submissions/{member}/{problem}/*", "week{week}/{member}/{problem}", "{problem}/{member}"]
)


@pytest.mark.slow
@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(FOLDERS, max_size=4), NAMES, LAYOUTS, st.booleans())
def test_no_wrong_program_anywhere_leaves_a_strict_check_green(empty, folders, name, layout, changed):
    shutil.rmtree(empty.root)
    empty.write({"study.toml": f'layout = "{layout}"', **DOUBLE})
    if changed:
        empty.commit({})
    path = "/".join([*folders, name])
    checked = check(Workspace(empty.write({path: WRONG}).root), Scope(changed=changed), Running(1))
    assert path in {result.solution.path for result in checked.results} | {
        file.path for file in checked.unplaced
    }
    assert outcome_of(checked, strict=True) is not Outcome.PASSED
