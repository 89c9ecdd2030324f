import json
import shutil
from pathlib import Path

import pytest

from tests.helpers import DOUBLER, fenced, posix_only, pull, writeup
from tests.workspace.stand_in_gh import StandInGh

pytestmark = posix_only

PATH = "submissions/member-a/double/solution.py"
WEEK = ("--week", "2026-W51")


@pytest.fixture
def merged(group):
    return group.commit({"study.toml": "[members.member-b]", PATH: DOUBLER})


def line_comment(body):
    place = "https://example.com/repos/ours/study/pulls/7"
    return {
        "pull_request_url": place,
        "user": {"login": "member-b"},
        "body": body,
        "created_at": "2026-12-16T00:00:00Z",
    }


@pytest.mark.parametrize("is_old", [False, True])
def test_list_reads_every_page_and_the_code_in_comments_on_lines(merged, tmp_path, is_old):
    later = [pull(number=number, createdAt="2026-12-20T00:00:00Z") for number in range(8, 150)]
    comments = [line_comment("Nice.")] * 120 + [line_comment(fenced("print(int(input()) << 1)", "python"))]
    gh = StandInGh(tmp_path, pulls=[pull(paths=[PATH]), *later], line_comments=comments, is_old=is_old)
    listed = [(one["member"], one["role"], one["date"]) for one in merged.solutions("list", "--gh", **gh.env)]
    assert listed == [("member-a", "solution", "2026-12-15"), ("member-b", "review", "2026-12-15")]


def test_korean_survives_the_saved_file(merged, tmp_path):
    gh = StandInGh(tmp_path, pulls=[pull(writeup("double", lessons="곱셈은 빠르다"), [PATH])])
    for _ in range(2):
        merged.study("pulls", "prs.json", **gh.env)
    assert "곱셈은 빠르다" in merged.report(*WEEK, "--prs", "prs.json")
    assert "left as it is" in merged.study("pulls", "study.toml", status=2, **gh.env).stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("state", "said"),
    [
        ({"pulls": [pull(paths=[PATH, *(f"{n}.png" for n in range(120))])]}, "at most 100 files"),
        ({"pulls": [pull(paths=[PATH], reviewRequests=[{"slug": "ours/team"}])]}, "may not read a team"),
        ({"pulls": [pull(paths=[PATH])], "is_rate_limited": True}, "comments on lines were not read"),
    ],
)
def test_what_gh_cannot_give_is_a_warning_and_the_report_is_made(merged, tmp_path, state, said):
    assert said in merged.study("report", *WEEK, "--gh", **StandInGh(tmp_path, **state).env).stderr
    page = merged.read("reports/2026-W51.md")
    assert "**Submitted** (1): member-a" in page
    assert ("waits for" in page) != ("team" in said)


@pytest.mark.parametrize(
    ("state", "said"),
    [({"is_logged_out": True}, "Run `gh auth login`"), ({"has_no_remote": True}, "no git remotes found")],
)
def test_a_gh_that_cannot_ask_says_what_to_do(merged, tmp_path, state, said):
    assert said in merged.study("list", "--gh", status=2, **StandInGh(tmp_path, **state).env).stderr


def test_without_gh(merged, tmp_path):
    (tmp_path / "git").symlink_to(Path(shutil.which("git")))
    assert "cli.github.com" in merged.study("report", "--gh", status=2, PATH=str(tmp_path)).stderr


@pytest.fixture
def on_a_branch(group):
    group.commit({}).git("switch", "-qc", "double")
    return group.commit(
        {PATH: DOUBLER, "submissions/member-a/double/README.md": writeup("double", lessons="곱셈 😀")}
    )


def test_pr_opens_the_pull_request_or_writes_a_file(on_a_branch, tmp_path):
    gh = StandInGh(tmp_path)
    done = on_a_branch.study("pr", "--create", "--output", "../body.md", PYTHONIOENCODING="ascii", **gh.env)
    assert "https://example.com/pull/8" in done.stdout
    assert gh.created["title"] == "Double"
    assert "곱셈 😀" in gh.created["body"]
    assert "곱셈 😀" in on_a_branch.read("../body.md")


def test_pr_on_a_branch_that_is_not_pushed(on_a_branch, tmp_path):
    gh = StandInGh(tmp_path, refuses_to_create=True)
    assert "git push -u origin HEAD" in on_a_branch.study("pr", "--create", status=2, **gh.env).stderr


@pytest.mark.parametrize("code_page", ["cp949", "cp437", "cp1252"])
def test_a_list_that_powershell_garbled_is_noticed(merged, code_page):
    title = "돌 게임 풀이를 올립니다".encode().decode(code_page, errors="replace").replace("\ufffd", "?")
    merged.write({"prs.json": json.dumps([pull(title=title)], ensure_ascii=False).encode("utf-16")})
    assert "is garbled" in merged.study("list", "--prs", "prs.json", status=2).stderr


@pytest.mark.parametrize(
    ("title", "is_doubted"), [("? ?? ??", True), ("이게 왜?? 맞나요", False), ("Café déjà vu 漢字", False)]
)
def test_question_marks_for_letters(merged, title, is_doubted):
    said = (
        merged.write({"prs.json": json.dumps([pull(title=title)])}).study("list", "--prs", "prs.json").stderr
    )
    assert ("garbled" in said) == is_doubted
