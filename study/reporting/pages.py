"""Rendering templates: the workspace's own, or else the built-in ones."""

import traceback
from dataclasses import dataclass
from pathlib import Path

import jinja2
from jinja2.exceptions import SecurityError

from study import files
from study.errors import StudyError
from study.files import relative_path
from study.group.comparison import Comparison
from study.group.week import Week
from study.labels import LABELS
from study.messages import Message, msg
from study.model import INCONCLUSIVE
from study.reporting import charts, escaping
from study.reporting.escaping import Markdown, escape
from study.reporting.phrases import PHRASES
from study.reporting.sandbox import EndlessTemplate, markdown_environment, plain_environment
from study.workspace import pulls
from study.workspace.root import Workspace

# `W52` of `2026-W52`.
_PERIOD_LABEL = 3


@dataclass(frozen=True)
class Page:
    text: str
    # From the name of each file that the text refers to, to its SVG.
    pictures: dict[str, str]


class _Helpers:
    """What a template can call. Without a `path` there are no links to files, and no pictures."""

    def __init__(self, workspace: Workspace, path: Path | None) -> None:
        self._root = workspace.root
        self._locale = workspace.settings.locale
        self._path = path
        self.pictures: dict[str, str] = {}

    def phrase(self, key: str, /, **values: object) -> Markdown:
        escaped = {name: escape(value) for name, value in values.items()}
        return Markdown(PHRASES[key].filled(**escaped).render(self._locale))

    def href(self, path: str) -> str:
        is_file = not path.startswith(pulls.PATH_PREFIX)
        if not is_file or not self._path or not self._path.is_relative_to(self._root):
            return ""
        return relative_path(self._root / path, self._path.parent)

    def picture(self, svg: str | None, name: str, description: str) -> Markdown:
        if not svg or not self._path:
            return Markdown()
        file = f"{files.safe_name(self._path.stem)}.{name}.svg"
        self.pictures[file] = svg
        return Markdown(f"!{escaping.link(description, file)}")

    def growth_chart(self, comparison: Comparison) -> Markdown:
        series = {}
        for idea in comparison.ideas:
            if idea.growth and len(idea.growth.steps) > 1:
                name = LABELS[idea.label].title.render(self._locale)
                if not idea.has_one_cost and len(idea.results) > 1:
                    name = f"{name} ({idea.example.solution.member or idea.example.solution.name})"
                legend = name if idea.growth.time == INCONCLUSIVE else f"{name} {idea.growth.time}"
                series[legend] = idea.growth.steps
        if not series:
            return Markdown()
        title = self.phrase("compare.chart")
        svg = charts.growth_chart(
            series, title, self.phrase("compare.chart_x"), self.phrase("compare.chart_y")
        )
        return self.picture(svg, f"{comparison.match.problem}.growth", title)

    def trend_chart(self, week: Week) -> Markdown:
        title = self.phrase("report.trend")
        bars = [(period.key[-_PERIOD_LABEL:], count) for period, count in week.trend]
        return self.picture(charts.trend_chart(bars, title), "trend", title)


def _failure(error: Exception) -> Message:
    """The cause is Jinja's own words, so each kind gets a sentence of study's before it."""
    if isinstance(error, jinja2.TemplateSyntaxError):
        return msg("the template's syntax is wrong: {cause}", cause=error.message)
    if isinstance(error, EndlessTemplate):
        return msg("the template takes millions of steps, so it was stopped")
    if isinstance(error, jinja2.UndefinedError | SecurityError):
        return msg("the template uses a name that it is not given: {cause}", cause=str(error))
    return msg("the template fails: {cause}", cause=str(error))


def _blamed_on_template(error: Exception) -> StudyError | None:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".j2")]
    if not frames or isinstance(error, StudyError):
        return None
    innermost = frames[-1]
    hint = msg("Correct it, or delete it to get the built-in template back.")
    return StudyError(_failure(error), path=innermost.filename, line=innermost.lineno, hint=hint)


class Pages:
    def __init__(self, workspace: Workspace, *, html: bool = True) -> None:
        self._workspace = workspace
        self._html = html
        self._plain = plain_environment(workspace)
        self._markdown = markdown_environment(workspace)

    def text(self, template: str, /, **values: object) -> str:
        return self.page(template, None, **values).text

    def page(self, template: str, path: Path | None, /, **values: object) -> Page:
        """`path` is where the text will be saved."""
        environment = self._markdown if template.endswith(".md") else self._plain
        environment.begin_page()
        helpers = _Helpers(self._workspace, path)
        try:
            text = environment.get_template(template).render(
                t=helpers.phrase,
                href=helpers.href,
                picture=helpers.picture,
                growth_chart=helpers.growth_chart,
                trend_chart=helpers.trend_chart,
                html=self._html,
                **values,
            )
        except Exception as error:
            if blamed := _blamed_on_template(error):
                raise blamed from error
            raise
        return Page(text, helpers.pictures)
