import json

import pytest

from tests.helpers import in_rounds, pull, solved

BY_MEMBER = "{member}/**/{problem}"
LEDGER = "| 차시 | 날짜 | 문제유형 | 링크 |\n|-|-|-|-|\n"


def ledger(*rows):
    lines = (
        f"| {name} | {date} | DP | https://boj.kr/{number} |\n"
        for number, (name, date) in enumerate(rows, 1001)
    )
    return {"member-a/README.md": LEDGER + "".join(lines)}


def test_a_squash_merge_in_the_next_round_makes_nobody_late(group):
    group.commit(in_rounds("[rules]\nquota = 1\nfine = 1000", members="a"), "2026-03-01")
    group.commit(solved("week1/member-a/1001.py"), "2026-03-11", message="Three problems (#12)")
    assert group.standings("--round", "1") == {"member-a": ("submitted", 1, 1, 0)}
    page = group.read("reports/round-1.md")
    assert "that is when it was merged" in page
    assert "study report --round 1 --gh" in page
    assert group.standings("--round", "2")["member-a"][0] == "missing"


@pytest.mark.parametrize(("opened", "standing"), [("2026-03-08", "submitted"), ("2026-03-09", "late")])
def test_the_pull_request_has_the_true_date(group, opened, standing):
    path = "week1/member-a/1001.py"
    pulls = json.dumps([pull(paths=[path], createdAt=f"{opened}T03:00:00Z")])
    group.commit(
        in_rounds(members="a") | solved(path) | {"prs.json": pulls}, "2026-03-11", message="Work (#7)"
    )
    assert group.standings("--round", "1", "--prs", "prs.json", fields=["standing"]) == {
        "member-a": (standing,)
    }
    assert "true dates" not in group.read("reports/round-1.md")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("author", "paths", "doubt"),
    [
        ("member-b", ["week1/member-b/1001.py"], None),
        ("an-unlisted-alias", ["week1/member-b/1001.py"], None),
        ("member-a", ["week1/member-b/1001.py"], "that is when member-a committed it"),
        (
            "organiser",
            ["week1/member-b/1001.py", "week1/member-c/1001.py"],
            "that is when organiser committed it",
        ),
        ("github-actions", ["week1/member-b/1001.py"], "that is when github-actions committed it"),
        (
            "member-b",
            [f"week{n}/member-b/100{n}.py" for n in (1, 2, 3)],
            "that is when several rounds were uploaded at once",
        ),
    ],
)
def test_whose_date_a_commit_gives(group, author, paths, doubt):
    group.commit(in_rounds() | solved("week1/member-d/1009.py"), "2026-03-03", "member-d")
    group.commit(solved(*paths), "2026-04-01", author)
    assert dict(group.listed("path", "date_doubt"))[paths[0]] == doubt


def test_work_from_the_day_before_its_round_is_submitted_in_it(group):
    group.commit(in_rounds(layout=BY_MEMBER) | ledger(("2차시", "2026.03.08")), "2026-03-01")
    group.commit(solved("member-a/boj_1001.py", "member-b/2주차/boj_1001.py"), "2026-03-08")
    assert set(group.standings("--round", "2").values()) == {("submitted", 1, 1, 0)}
    assert set(group.standings("--round", "1").values()) == {("missing", 0, 1, 0)}


@pytest.mark.parametrize(
    ("name", "date", "number"),
    [("2", "2026.03.20", 2), ("1차시", "2026.06.01", None), ("", "2026.03.20", None)],
)
def test_a_ledger_that_counts_its_members_own_submissions_names_no_round(group, name, date, number):
    group.commit(in_rounds(layout=BY_MEMBER) | ledger((name, date)) | solved("member-a/boj_1001.py"))
    assert group.listed("round") == [(number,)]


@pytest.mark.parametrize(("subject", "number"), [("member-a 1주차 PR (#3)", 1), ("1주차 복습", None)])
def test_a_merged_pull_requests_title_names_the_round(group, subject, number):
    group.commit(in_rounds(layout=BY_MEMBER) | solved("member-a/1001.py"), "2026-03-10", message=subject)
    assert group.listed("round") == [(number,)]


def test_an_ambiguous_ledger_date_is_named_and_not_used(group):
    rows = ledger(("1차시", "2026년 3월 4일"), ("2차시", "03/04/26"))
    group.commit(
        in_rounds(layout=BY_MEMBER) | rows | solved("member-a/boj_1001.py", "member-a/boj_1002.py"),
        "2026-03-12",
    )
    assert group.listed("date", "date_source") == [("2026-03-04", "ledger"), ("2026-03-12", "commit")]
    said = group.study("list").stderr
    assert (
        "member-a/README.md:4: the date is ambiguous, and is not used: it may be 2026-03-04 or 2026-04-03"
        in said
    )


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("2026년 3월 4일 19:13:53", ("2026-03-04", "judge")),
        ("2026년 09월 06일 01:00:00", ("2026-06-01", "commit")),
        ("2026년 0월 4일 19:13:53", ("2026-06-01", "commit")),
    ],
)
def test_baekjoonhubs_date_goes_before_a_later_upload(group, written, expected):
    folder = "member-a/백준/Bronze/1001. A－B"
    readme = {f"{folder}/README.md": f"# [Bronze V] A-B - 1001\n\n### 제출 일자\n\n{written}\n"}
    group.commit(
        in_rounds(layout="{member}/{site}/*/{problem}/*") | readme | solved(f"{folder}/A－B.py"), "2026-06-01"
    )
    assert group.listed("date", "date_source") == [expected]


@pytest.mark.parametrize("date", ["2026.03.09", "2025.03.07", "2027.03.07"])
def test_a_ledgers_date_accuses_nobody_whose_commit_was_in_time(group, date):
    group.commit(
        in_rounds(layout=BY_MEMBER, members="a") | ledger(("1차시", date)) | solved("member-a/boj_1001.py"),
        "2026-03-07",
    )
    assert group.standings("--round", "1") == {"member-a": ("submitted", 1, 1, 0)}


def test_a_newcomers_ledger_counts_from_their_own_first_round(group):
    settings = in_rounds("member-a = { joined = 2026-03-09 }", layout=BY_MEMBER, members="")
    rows = ledger(("1차시", "2026.03.14"), ("2차시", "2026.03.21"))
    group.commit(settings | rows | solved("member-a/boj_1001.py", "member-a/boj_1002.py"))
    assert group.listed("round") == [(None,), (None,)]
