import re

import pytest
from markdown_it import MarkdownIt

from tests.helpers import in_rounds, solved

RULES = "[rules]\nquota = 1\nfine = 1000"
MARKS = "<!-- study:grid -->\nold\n<!-- /study:grid -->"


def rows(page):
    """The first table's cells, without their links."""
    table = re.search(r"(?m)(^\|.*\n)+", page)[0].replace("\xa0", " ")
    lines = re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", table).splitlines()
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines if "---" not in line]


@pytest.fixture
def three_rounds(group):
    group.commit(in_rounds(RULES, layout="week{week}/{member}/**/{topic}/{problem}"), "2026-03-01")
    group.commit(
        solved("week1/member-a/DP/boj_1001.py") | {"week1/member-b/etc/double.py": "print(4)"}, "2026-03-03"
    )
    group.commit(solved("week2/member-a/DP/boj_1002.py"), "2026-03-10")
    return group.commit(
        solved("week3/member-a/BFS/boj_1003.py", "week3/member-b/etc/boj_1003.py"), "2026-03-17"
    )


def test_shared_problems_are_columns(group):
    work = solved("week1/member-a/double.py", "week1/member-a/boj_1001.py") | {
        "week1/member-b/double.py": "print(4)"
    }
    page = group.commit(in_rounds(RULES) | work, "2026-03-03").report("--round", "1")
    assert rows(page) == [
        ["Member", "Standing", "Solved", "Double", "Other problems", "Fine"],
        ["member-a", "Submitted", "2/1", "✅", "☑️ boj-1001", "—"],
        ["member-b", "Partly done", "0/1", "❌", "—", "1,000"],
    ]


def test_free_choice_is_a_count_against_the_quota(group):
    group.commit(
        in_rounds("[rules]\nquota = 2") | solved("week1/member-a/boj_1001.py", "week1/member-b/boj_1002.py"),
        "2026-03-03",
    )
    assert rows(group.report("--round", "1"))[:2] == [
        ["Member", "Standing", "Solved", "Problems"],
        ["member-a", "Partly done", "1/2", "☑️ boj-1001"],
    ]


def test_the_index_adds_up_fines_and_remembers_an_earlier_reports_failure(three_rounds):
    three_rounds.report("--round", "1")
    three_rounds.report("--round", "3")
    index = three_rounds.read("reports/README.md")
    assert rows(index) == [
        ["Member", "1", "2", "3", "Total", "Streak", "Fines", "Topics"],
        ["member-a", "✅ 1/1", "✅ 1/1", "✅ 1/1", "3", "3", "—", "DP, BFS"],
        ["member-b", "🔸 0/1", "❌", "✅ 1/1", "1", "1", "2,000", "—"],
    ]
    assert "**member-b** 2,000: [round 1](round-1.md) (1,000), round 2 (1,000)" in index
    assert "counted and not run" in index


def test_a_typed_topic_and_the_librarys_are_one(group):
    ponkemon = "def solution(nums): return min(len(set(nums)), len(nums) // 2)"
    work = solved("week1/member-a/해시/boj_1001.py") | {"week1/member-a/etc/programmers_1845.py": ponkemon}
    settings = in_rounds(RULES, layout="week{week}/{member}/{topic}/{problem}")["study.toml"]
    group.commit({"study.toml": settings.replace("library = false", "")} | work, "2026-03-03")
    group.commit(solved("week2/member-a/etc/boj_1002.py"), "2026-03-10").report("--round", "2")
    assert "## Topics covered\n\nhashing (2)\n" in group.read("reports/README.md")


def test_study_toml_corrects_a_fine(three_rounds):
    three_rounds.report("--round", "1")
    settings = three_rounds.read("study.toml").replace(
        "member-b = {}", "member-b = { fines = { 1 = 250 }, excused = [2] }"
    )
    three_rounds.write({"study.toml": settings}).report("--round", "3")
    assert "**member-b** 250: [round 1](round-1.md) (250, corrected)\n" in three_rounds.read(
        "reports/README.md"
    )
    assert three_rounds.standings("--round", "1")["member-b"] == ("partial", 0, 1, 250)


def test_a_period_that_is_still_running_adds_no_fine(group):
    group.write({"study.toml": f"{RULES}\n[members.member-a]"})
    assert "is not over" in group.report()
    assert "Fines" not in group.read("reports/README.md")


@pytest.mark.slow
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_the_marked_region_of_the_readme_is_rewritten(three_rounds, line_end):
    before = "\ufeff# 우리  \n```\n<!-- study:grid -->\n```\n<!-- study:grid -->\n".replace(
        "\n", line_end
    ).encode()
    after = "<!-- /study:grid -->\n\n끝\t".replace("\n", line_end).encode()
    readme = three_rounds.write({"README.md": before + b"old\n" + after}).root / "README.md"
    three_rounds.report("--round", "3")
    filled = readme.read_bytes()
    assert filled.startswith(before)
    assert filled.endswith(after)
    assert b"old" not in filled
    assert filled.count(b"\n") == filled.count(line_end.encode())
    links = re.findall(r"\]\((.*?)\)", filled.decode())
    assert "reports/round-3.md" in links
    assert all((three_rounds.root / link).is_file() for link in links)
    three_rounds.report("--round", "3")
    assert readme.read_bytes() == filled


@pytest.mark.parametrize(
    ("readme", "said"),
    [
        (b"# Ours\n", ""),
        (b"<!-- study:grid -->\nours\n", "README.md:1: the grid's marks are no single pair"),
        (f"{MARKS}\nours\n{MARKS}".encode(), "README.md:7: the grid's marks are no single pair"),
        (f"우리 스터디\n{MARKS}".encode("cp949"), "is not UTF-8"),
    ],
)
def test_a_readme_without_one_clear_region_is_left_alone(group, readme, said):
    warnings = group.write({"README.md": readme}).study("report").stderr
    assert said in warnings
    assert bool(warnings) == bool(said)
    assert (group.root / "README.md").read_bytes() == readme


def test_the_chat_form_mentions_nobody(group):
    settings = in_rounds('"@everyone" = {}\n"<!channel>" = {}', RULES, members="a")
    group.commit(settings | solved("week1/member-a/1001.py"), "2026-03-03")
    text = group.study("report", "--round", "1", "--format", "chat").stdout
    assert not re.search(r"@\w|<!", text)
    assert text.replace("\u2060", "").splitlines()[:4] == [
        "Round 1 (2026-03-02 ~ 2026-03-08)",
        "Submitted (1): member-a",
        "Missing (2): <!channel>, @everyone",
        "Fines, 2,000 in all: <!channel> 1,000, @everyone 1,000",
    ]


def test_three_hundred_members_stay_readable(group):
    members = [f"{number:03}" for number in range(300)]
    work = {f"week1/member-{name}/boj_1001.swift": f"print({name})" for name in members[:200]}
    group.commit(in_rounds(RULES, members=members) | work, "2026-03-03")
    chat = group.study("report", "--round", "1", "--format", "chat").stdout
    assert len(chat) <= 2000
    assert "Missing (100): member-200" in chat
    for name in ("round-1.md", "README.md"):
        html = MarkdownIt("commonmark").enable("table").render(group.read(f"reports/{name}"))
        assert re.sub(r"(?s)<details>.*?</details>", "", html).count("<tr>") < 40
        assert all(f"member-{name}" in html for name in members)


def test_a_round_in_which_nobody_worked_costs_nothing_unless_it_is_reported(group):
    group.commit(in_rounds(RULES, members="a") | solved("week3/member-a/boj_1001.py"), "2026-03-17")
    group.report("--round", "3")
    assert rows(group.read("reports/README.md"))[0] == ["Member", "3", "Total", "Streak"]
    group.report("--round", "2")
    assert "Fines, 1,000 in all" in group.read("reports/README.md")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["round-3.md", "README.md", "members/member-a.md"])
def test_text_added_to_a_generated_page_is_kept_and_pointed_out(three_rounds, name):
    three_rounds.report("--round", "3")
    page = three_rounds.root / "reports" / name
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    assert not three_rounds.study("report", "--round", "3").stderr
    page.write_bytes(page.read_bytes() + "\n회의록\n".encode())
    copy = page.with_stem(f"{page.stem}.edited-1")
    assert copy.name in three_rounds.study("report", "--round", "3").stderr
    assert copy.read_text(encoding="utf-8").endswith("회의록\n")


@pytest.mark.slow
@pytest.mark.parametrize(
    "template",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% macro f(n) %}{% if n %}{{ f(n - 1) }}{{ f(n - 1) }}{% endif %}{% endmacro %}{{ f(60) }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ 'ab' * 9999999999 }}",
    ],
)
def test_an_endless_template_is_refused(group, template):
    said = group.write({"templates/report.md.j2": template}).study("report", status=2).stderr
    assert "report.md.j2:1: the template takes millions of steps" in said
