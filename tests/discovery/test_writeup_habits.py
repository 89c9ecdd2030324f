import json

import pytest

from tests.helpers import solved

TEMPLATE = "## 🔗 문제 링크\n\n## 걸린 시간\n\n## 풀이 과정\n"
NO_LESSONS = "## 🔗 문제 링크\n\ndouble\n\n## 걸린 시간\n\n10분\n\n## 풀이 과정\n\n두 배로 한다.\n"
PATH = "submissions/member-a/double/README.md"


def findings(group):
    writeups = json.loads(group.study("list", "--format", "json").stdout)["writeups"]
    return [
        finding["message"]
        for writeup in writeups
        for finding in writeup["findings"]
        if finding["level"] == "error"
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "template"),
    [
        (".github/PULL_REQUEST_TEMPLATE.md", TEMPLATE),
        (".github/pull_request_template.md", TEMPLATE + "\n## 배운 점 (선택)\n"),
        ("템플릿.md", TEMPLATE),
        ("templates/writeup.md.j2", TEMPLATE),
    ],
)
def test_a_section_that_the_groups_template_lacks_is_not_required(empty, path, template):
    empty.write({path: template, PATH: NO_LESSONS}).study("init")
    assert 'required = ["link", "time", "reasoning"]' in empty.read("study.toml")
    empty.study("check")
    assert not findings(empty.write({"study.toml": ""}))


def test_a_checklist_is_no_write_ups_template(group):
    group.write({".github/pull_request_template.md": "## 문제\n- [ ] 1\n", PATH: NO_LESSONS})
    assert findings(group) == ["there is no lessons section; add `## 📚 새롭게 알게된 내용` or `## Lessons`"]


def test_with_no_template_init_goes_by_what_members_write(empty):
    for member in ("member-a", "member-b"):
        stems = [f"{member}/boj_{number}" for number in (1001, 1002, 1003)]
        posts = {f"{stem}.md": f"## 풀이\n\n{stem}\n" for stem in stems}
        empty.commit(posts | solved(*(f"{stem}.py" for stem in stems)), author=member)
    empty.study("init", "--locale", "en")
    assert 'required = ["reasoning"]' in empty.read("study.toml")
    assert not findings(empty)


@pytest.mark.parametrize(
    ("required", "text", "expected"),
    [
        ("[]", "## 걸린 시간\n\n글쎄요", []),
        ('["소요 시간"]', NO_LESSONS, []),
        ('["시간 복잡도"]', NO_LESSONS, ["there is no 시간 복잡도 section; add `## 시간 복잡도`"]),
        ('["시간 복잡도"]', "### ⏱ 시간복잡도\n", ["the 시간 복잡도 section is empty"]),
        ('["시간 복잡도"]', "### ⏱ 시간복잡도\n\n상수", []),
    ],
)
def test_study_toml_may_name_any_heading(group, required, text, expected):
    assert findings(group.write({"study.toml": f"[writeup]\nrequired = {required}", PATH: text})) == expected
