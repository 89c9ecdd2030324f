import re

import pytest

from tests.helpers import PROJECT

PAGES = [*PROJECT.glob("README*.md"), *PROJECT.glob("docs/*.md"), *PROJECT.glob("reports/**/*.md")]


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.relative_to(PROJECT).as_posix())
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor and target.suffix == ".md" and not re.fullmatch(r"L\d+", anchor):
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize(
    "name", ["README.md", "README.ko.md", "docs/github.md", "docs/member.ko.md", "docs/organiser.ko.md"]
)
def test_documented_commands_suit_powershell_5(name):
    blocks = re.findall(r"(?s)```sh\n(.*?)```", (PROJECT / name).read_text(encoding="utf-8"))
    commands = [line.partition(" #")[0] for block in blocks for line in block.splitlines()]
    assert commands
    assert [command for command in commands if re.search(r"&&|\||>", command)] == []
