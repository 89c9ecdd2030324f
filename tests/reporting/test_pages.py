import re

import pytest

from study.reporting.phrases import PHRASES
from tests.helpers import PROJECT


def test_a_group_overrides_a_template(group):
    group.write({"templates/writeup.md.j2": "# {{ problem.problem }} by {{ member }}\n"}).study(
        "new", "double"
    )
    assert group.read("submissions/member-a/double/README.md") == "# double by member-a\n"


@pytest.mark.parametrize(
    "template", ["ok\n{% if %}", "ok\n{{ nothing.here }}", "ok\n{{ member.__class__.__mro__ }}"]
)
def test_a_broken_template_names_its_line_and_writes_nothing(group, template):
    group.write({"templates/writeup.md.j2": template})
    assert "writeup.md.j2:2:" in group.study("new", "double", status=2).stderr
    assert not (group.root / "submissions").exists()


def test_a_template_gets_messages_as_text_in_the_groups_language(group):
    template = '{{ checked.results | map(attribute="judgement.failure.message") | first | short(4) }}'
    group.write({"study.toml": 'locale = "ko"', "templates/check.md.j2": template})
    group.write({"submissions/member-a/double/solution.py": "n = 1"})
    assert group.study("check", "--format", "markdown", status=1).stdout == "아무것…\n"


def test_every_key_that_a_template_of_any_release_asks_for_is_there():
    templates = [*PROJECT.glob("templates/**/*.j2"), *PROJECT.glob("tests/release/**/*.j2")]
    text = "".join(path.read_text(encoding="utf-8") for path in templates)
    keys = set(re.findall(r'\bt\("(\w+\.\w+)"', text))
    assert len(keys) > 50
    assert keys <= PHRASES.keys()
