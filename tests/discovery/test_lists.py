from inspect import cleandoc

import pytest
from hypothesis import given

from study.discovery.index import Index
from study.discovery.lists.finding import listed_in
from study.discovery.lists.pieces import Table, pieces_of
from study.workspace.root import Workspace
from tests.helpers import in_rounds, jumbles, solved

A, B, C = (f"https://www.acmicpc.net/problem/{number}" for number in (1001, 1002, 1003))
TWO_ROUNDS = [(3, "boj-1001"), (3, "boj-1002"), (4, "boj-1003")]
FORMS = {
    "a row a session": f"""
        |  | 날짜 | 리더 | 1 | 2 |
        |-|-|-|-|-|
        | 3 | 2026.03.16 | member-a | [가]({A}) | [나]({B}) |
        | 4 | 2026.03.23 | member-b | [다]({C}) | - |
        """,
    "rows with no head": f"""
        | 3 | 2026.03.16 | [가]({A}) | [나]({B}) |

        | 4 | 2026.03.23 | [다]({C}) | |
        """,
    "the week written once": f"""
        |주차|문제|비고|
        |-|-|-|
        |<span style="color:purple">3주차<span>|가(골5 - {A})|BOJ 2000과 비슷|
        ||나 (실1 -{B})||
        |4|다({C})||
        """,
    "rowspan": f"""
        <table>
          <tr><td rowspan="2">3주차(3/16(월))</td>
            <td><a href="{A}">1001 가</a></td></tr>

          <tr><td><a href="{B}">1002 나</a>
          <tr><td>4주차<td><a href="{C}">1003 다</a></td></tr>
        </table>
        """,
    "a week a column": """
        | | 3주차 | 4주차 |
        |-|-|-|
        | 월 | BOJ 1001<br>BOJ 1002 | BOJ 1003 |
        """,
    "a judge and a number": """
        | Week | 사이트 | 문제 번호 |
        |-|-|-|
        | 3 | 백준 | 1001, 1002 |
        | 4 | 백준 | 1003 |
        """,
    "headings and lists": f"""
        ## 문제풀이 스터디 week3
        주제 : 완전 탐색
        1. [가][first] : member-a 발표
        2. [나]({B})
        3. ~~[취소](https://boj.kr/2000)~~
        ### 참고 자료
        - https://boj.kr/2001
        ## Week 4
        - [ ] 1003 다
        <!-- - https://boj.kr/2002 -->
        ## 규칙
        예를 들어 BOJ_2003.py

        [first]: {A}
        """,
    "folds, and headings inside a round": f"""
        <details><summary>3️⃣주차</summary>

        ### 문제
        - 참고: [블로그](https://example.com)
        - 2주차 복습: {A}
          - 풀이 참고
        - [~~취소~~](https://boj.kr/2000)
        - boj.kr/1002
        - member-a
          - BOJ 2001
        </details>

        BOJ 2002

        **4주차**
        ### 백준
        - 1003 다
        ### 다음 주 문제
        - BOJ 2003
        """,
    "seasons": f"""
        # 1기
        ## 3주차
        - BOJ 2000
        # 2기
        ## 3주차
        - 2019 카카오 인턴십
          - {A}, BOJ_1002
        ## 4주차
        {C}

        **커밋 메시지 규칙**
        - BOJ_2001.py
        """,
    "numbers beside members' ticks": """
        | 주차 | 번호 | 제목 | member-a | member-b |
        |-|-|-|-|-|
        | 3주차 | 1001 | 가 | ✅ | [✅](https://boj.kr/2000) |
        | | 1002 | 나 | ❌ | ✅ |
        | 4주차 | 1003 | 다 | | |
        """,
    "bare ids": """
        - 3주차: BOJ_1001, BOJ_1002
        - **4주차**
          - 백준 1003번
        ```
        5주차: BOJ_2000
        ```
        """,
}


def listed(group, files, *settings):
    rows, errors = listed_in(Index(Workspace(group.write(in_rounds(*settings) | files).root)))
    assert not errors
    return rows


def read(group, page):
    return [
        (row.round, row.match and row.match.problem) for row in listed(group, {"README.md": cleandoc(page)})
    ]


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_list(group, form):
    assert read(group, FORMS[form]) == TWO_ROUNDS


def test_a_page_in_each_weeks_folder(group):
    pages = {
        "week03/README.md": f"## 11월 4주차\n| # | 문제 |\n|-|-|\n| 1 | [가]({A}) |\n| 2 | [나]({B}) |",
        "week04/problems.md": "BOJ_1003",
        "week04/member-a/README.md": "BOJ_2000",
    }
    assert [(row.round, row.match.problem) for row in listed(group, pages)] == TWO_ROUNDS


@pytest.mark.parametrize(
    ("items", "problems"),
    [
        ("- 완주하지 못한 선수\n- 스택", ["programmers-42576"]),
        ("- 타겟 넘버 (Lv.2)\n- [Lv.3] 단속카메라", ["programmers-43165", "programmers-42884"]),
        ("- 타겟 넘버, 처음 보는 제목", ["programmers-43165", None]),
        ("### SWEA\n- 1954 달팽이 숫자", ["swea-1954"]),
    ],
)
def test_titles_and_bare_numbers(group, items, problems):
    assert read(group, f"## 3주차\n{items}") == [(3, problem) for problem in problems]


@pytest.mark.parametrize(("heading", "date"), [("3월 2주차 (3/9~3/15)", "2026-03-09"), ("3월 2주차", None)])
def test_a_week_of_a_month_needs_a_day(group, heading, date):
    (row,) = listed(group.commit({"README.md": f"## {heading}\n- {A}"}, "2026-03-01"), {})
    assert (row.date and str(row.date), bool(row.match)) == (date, bool(date))


@pytest.mark.parametrize(
    "page",
    [
        f"## week3\n### 연습문제\n- {A}\n### 도전문제\n- {B}",
        f"## week3\n- [선택 정렬]({A})\n- {B} (선택)",
        f"## week3\n**선택**\n- {B}\n\n**필수**\n- {A}",
        f"## week3\n필수: {A} / 선택: {B}",
        f"## week3\n- {A}, {B} (선택)",
        f"## week3\n- (선택) 복습하기\n- {A}\n- {B} - 선택",
        f"## week3\n- {A}\n- member-a: {B}",
        f"| 주차 | 문제 | 필수 |\n|-|-|-|\n| 3 | {A} | O |\n| | {B} | X |",
        f"| 주차 | 필수 | 선택 |\n|-|-|-|\n| 3 | {A} | {B} |",
        f"| Week | Problem | |\n|-|-|-|\n| 3 | {A} | required |\n| | {B} | optional |",
    ],
)
def test_optional_problems(group, page):
    rows = listed(group, {"README.md": page})
    assert {row.match.problem: row.is_optional for row in rows if row.match} == {
        "boj-1001": False,
        "boj-1002": True,
    }


def test_a_day_with_no_year_is_near_its_solutions(group):
    group.commit(solved("week1/member-a/boj_1001.py"), "2025-08-28")
    (row,) = listed(group, {"README.md": f"| DATE | EASY |\n|-|-|\n| 08.27(수) | {A} |"})
    assert (row.round, str(row.date)) == (None, "2025-08-27")


@pytest.mark.parametrize(
    "page",
    [
        f"| 주차 | member-a | member-b |\n|-|-|-|\n| 3 | {A} | {B} |",
        f"## member-a\n### 3주차\n- {A}",
        f"## 추천 문제\n- {A}",
        f"<!-- study:grid -->\n## week3\n- {A}\n<!-- /study:grid -->",
    ],
)
def test_what_assigns_nothing(group, page):
    assert read(group, page) == []


@pytest.mark.parametrize(
    "row",
    [
        "| 3 | [챌린지 6일차](https://example.com/challenge) |",
        "| 3 | [](https://www.acmicpc.net/problem/) |",
        "| 3 | 그때 그 문제 |",
        f"| 셋째 | {B} |",
    ],
)
def test_a_row_that_cannot_be_read_is_named(group, row):
    group.commit(in_rounds() | {"README.md": f"# Ours\n\n| 회차 | 문제 |\n|-|-|\n| 3 | {A} |\n{row}\n"})
    said = group.study("report", "--round", "3").stderr
    assert "README.md:6: a problem, or its round, cannot be read" in said
    assert "README.md:6" in group.read("reports/round-3.md")


@pytest.mark.parametrize(
    ("before", "table", "required"),
    [("", "", 2), ("", '[assigned]\n3 = ["double"]', 1), ("assigned_in = []\n", "", 1)],
)
def test_study_toml_wins(group, before, table, required):
    settings = before + in_rounds(table, members="a")["study.toml"]
    group.commit({"study.toml": settings, "README.md": cleandoc(FORMS["bare ids"])})
    assert group.standings("--round", "3", fields=["required"]) == {"member-a": (required,)}


def test_a_list_may_be_anywhere_that_study_toml_says(group):
    settings = 'assigned_in = ["docs/*.md"]\n' + in_rounds(members="a")["study.toml"]
    assert "matches no file" in group.commit({"study.toml": settings}).study("report", status=2).stderr
    group.commit({"docs/plan.md": cleandoc(FORMS["bare ids"])})
    assert group.standings("--round", "3", fields=["required"]) == {"member-a": (2,)}


TAGS = (
    "<table>",
    "</table>",
    "<tr>",
    '<td rowspan="2">',
    "<td colspan=0>",
    "<a href=x>",
    "<li>",
    "<s>",
    "<![",
)


@given(jumbles(*TAGS, "|", "-|-", "\n", "## ", "3주차", "~~", "```"))
def test_any_page_comes_apart(text):
    for piece in pieces_of(text):
        cells = [cell for row in piece.rows for cell in row] if isinstance(piece, Table) else [piece]
        assert cells
        assert all(cell.line >= 1 for cell in cells)
