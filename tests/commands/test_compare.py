from inspect import cleandoc

import pytest

from tests.helpers import PARITY


@pytest.mark.slow
def test_many_solutions_fold_into_a_few_ideas(group):
    for number in range(14):
        code = f"""
            value_{number} = int(input())
            print(2 * value_{number})
            """
        group.write({f"submissions/member-{number}/double/solution.py": cleandoc(code)})
    text = group.study("compare", "double").stdout
    assert text.count("print(2 *") == 2  # Once as the key line, and once in full.
    assert "<summary>All 14 solutions</summary>" in text


@pytest.mark.slow
def test_somebody_elses_picture_is_not_overwritten(group):
    group.write({"submissions/member-a/boj-9655/solution.py": PARITY, "mine.svg": "<svg/>"})
    group.study("compare", "stone-game", "--output", "mine.svg", status=2)
    group.study("compare", "stone-game", "--output", "page.md")
    picture = next(group.root.glob("page*.svg"))
    picture.write_text("<svg/>")
    group.study("compare", "stone-game", "--output", "page.md", status=2)
    assert picture.read_text() == group.read("mine.svg") == "<svg/>"


def test_json_replaces_only_json_of_studys_own(group):
    as_json = ("compare", "double", "--format", "json", "--output")
    group.study(*as_json, "ours.json")
    group.study(*as_json, "ours.json")
    group.write({"theirs.json": "{}"}).study(*as_json, "theirs.json", status=2)
    assert group.read("theirs.json") == "{}"
