import re
from inspect import cleandoc
from xml.etree import ElementTree

from tests.helpers import PARITY, TABLE, writeup


def snapshot(group):
    return {path: path.read_bytes() for path in (group.root / "reports").rglob("*.*")}


def test_a_week_compares_with_earlier_solvers_and_rewrites_the_same_bytes(group):
    group.commit({"submissions/member-b/boj-9655/solution.py": PARITY}, "2026-11-02")
    lessons = "A | bar, <b>bold</b> and @everyone"
    group.commit(
        {
            "submissions/member-a/boj-9655/solution.py": TABLE,
            "submissions/member-a/boj-9655/README.md": writeup(time="1h+", lessons=lessons),
        }
    )
    text = group.report("--week", "2026-W52")
    assert "**Submitted** (1): member-a\n- **Missing** (1): member-b" in text
    assert "at least 1 h" in text
    assert "A \\| bar, &lt;b&gt;bold&lt;/b&gt; and @&#8288;everyone" in text
    assert re.search(r"\*\*formula\*\* \|.*member-b.*\| O\(1\) \| O\(1\) \| ✅", text)
    assert re.search(r"\*\*DP table\*\* \|.*member-a.*\| O\(n\) \| O\(n\) \| ❌", text)
    assert "one `n % 2`" in text
    for target in re.findall(r"\]\((?!http)(.*?)\)", text):
        assert (group.root / "reports" / target).exists()
    assert len([ElementTree.parse(path) for path in group.root.glob("reports/*.svg")]) == 3
    assert "2026-W45" in group.read("reports/members/member-b.md")
    before = snapshot(group)
    group.study("report", "--week", "2026-W52")
    assert snapshot(group) == before


def test_a_write_up_with_no_code_shows_its_time_and_its_lessons(group):
    group.commit(
        {
            "study.toml": 'locale = "ko"',
            "submissions/member-a/boj-1/README.md": writeup("https://boj.kr/1", "3일", lessons="끈기"),
            "submissions/member-a/boj-2/README.md": writeup("https://boj.kr/2", "30분"),
        }
    )
    text = group.report("--week", "2026-W52")
    assert re.search(r"\| member-a \| 일부 제출 \| 0 \| 📝 .* · 📝 .* \| 30분 \|", text)
    assert "끈기" in text


def test_an_empty_week_says_so(group):
    assert "No submissions in this period." in group.report("--week", "2020-W01")
    assert "[2020-W01](2020-W01.md)" in group.read("reports/README.md")


def test_pages_that_people_wrote_are_left_alone(group):
    group.write({"reports/README.md": "ours", "reports/2020-W01.md": "notes"})
    assert "left as it is" in group.study("report", "--week", "2020-W01", status=2).stderr
    group.study("report", "--week", "2020-W02")
    assert (group.read("reports/README.md"), group.read("reports/2020-W01.md")) == ("ours", "notes")


def test_an_untouched_starter_is_neither_a_submission_nor_a_bug(group):
    group.study("new", "double")
    text = group.report()
    assert "**Partly done** (1): member-a" in text
    assert "hidden bug" not in text


def test_a_mistyped_assignment_and_a_future_round_are_pointed_out(group):
    settings = """
        [rounds]
        start = 2026-03-02
        days = 7
        [assigned]
        9000 = ["hanio"]
        """
    warnings = group.write({"study.toml": cleandoc(settings)}).study("report", "--round", "9000").stderr
    assert "Did you mean hanoi" in warnings
    assert "only begins on" in warnings
