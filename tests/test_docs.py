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
