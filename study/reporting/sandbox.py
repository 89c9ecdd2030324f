"""Jinja as study's templates get it: sandboxed, in one locale, and in markdown with every value escaped."""

import json
from collections.abc import Callable, Iterable, Sized
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from study.labels import LABELS, Label
from study.messages import msg, rendered
from study.model import Writeup, shown_values
from study.reporting import escaping, figures, shells, streams
from study.reporting.advice import next_step
from study.reporting.cross_checks import story
from study.reporting.escaping import Markdown, escape
from study.workspace.root import Workspace
from study.workspace.templates import find_template

# Groups keep copies of the templates, so every name that a release used stays.
_FORMER_FIELDS = {"tie": "match"}
# A step is one turn of a loop. The index of a group of 600 takes under a tenth of these.
_MOST_STEPS = 5_000_000
_STEPS_OF_A_CALL = 5


class _Loader(jinja2.BaseLoader):
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        locale = self._workspace.settings.locale
        file = find_template(self._workspace, template, locale)
        if not file:
            missing = msg("there is no template called {name}", name=template)
            raise jinja2.TemplateNotFound(template, missing.render(locale))
        return file.read(), str(file.path), lambda: True


class EndlessTemplate(Exception):
    pass


class Sandbox(SandboxedEnvironment):
    """A field that holds a message reaches a template as text, which it can cut and search."""

    intercepted_binops = frozenset(("*", "**"))

    def __init__(self, workspace: Workspace, finalize: Callable[[object], object] | None = None) -> None:
        super().__init__(
            loader=_Loader(workspace),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            finalize=finalize,
        )
        self._locale = workspace.settings.locale
        self._steps_left = _MOST_STEPS
        # With the context, or Jinja would count a constant list once, while it compiles.
        self.filters["counted"] = jinja2.pass_context(lambda _, items: self._counted(items))

    def begin_page(self) -> None:
        self._steps_left = _MOST_STEPS

    def _spend(self, steps: float) -> None:
        if steps > self._steps_left:
            raise EndlessTemplate
        self._steps_left -= int(steps)

    def _counted(self, items: Iterable[object]) -> list[object]:
        listed = list(items)
        self._spend(len(listed) + 1)
        return listed

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        """Jinja has no hook for a loop's turns, so each loop's items pass through a filter."""
        tree = super()._parse(source, name, filename)
        for loop in tree.find_all(nodes.For):
            loop.iter = nodes.Filter(loop.iter, "counted", [], [], None, None, lineno=loop.lineno)
        return tree.set_environment(self)  # type: ignore[return-value]

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        self._spend(_STEPS_OF_A_CALL)
        return super().call(context, function, *arguments, **named)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """A power, or a repetition, can be endless by itself."""
        if operator == "**":
            self._spend(abs(right) * len(str(left)) * _STEPS_OF_A_CALL)
        for items, times in ((left, right), (right, left)):
            if isinstance(items, Sized) and isinstance(times, int):
                self._spend(len(items) * max(0, times))
        return super().call_binop(context, operator, left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self._look_up(super().getattr, obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return self._look_up(super().getitem, obj, argument)

    def _look_up(self, look_up: Callable[[Any, Any], Any], owner: Any, name: Any) -> Any:
        value = look_up(owner, name)
        if isinstance(value, jinja2.Undefined) and name in _FORMER_FIELDS:
            value = look_up(owner, _FORMER_FIELDS[name])
        return rendered(value, self._locale)


def _as_toml(value: object) -> str:
    """JSON's strings and lists are TOML's too, but for one character that TOML wants escaped."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def plain_environment(workspace: Workspace) -> Sandbox:
    environment = Sandbox(workspace)
    environment.filters["toml"] = _as_toml
    return environment


def markdown_environment(workspace: Workspace) -> Sandbox:
    locale = workspace.settings.locale

    def time_spent(writeup: Writeup | None) -> str:
        return figures.time_spent(writeup.time).render(locale) if writeup else figures.UNKNOWN

    environment = Sandbox(workspace, finalize=escape)
    environment.filters |= {
        "code": escaping.code,
        "fence": escaping.fence,
        "link": escaping.link,
        "prose": escaping.prose,
        "in_html": escaping.in_html,
        "short": escaping.one_line,
        "joined": escaping.joined,
        "markdown": lambda text: Markdown(text.strip()),
        "cpu_time": figures.cpu_time,
        "memory": figures.memory,
        "time_ratio": figures.time_ratio,
        "grouped": "{:,}".format,
        "duration": lambda minutes: figures.duration(minutes).render(locale),
        "time_spent": time_spent,
        "next_step": lambda judgement: rendered(next_step(judgement), locale) or "",
        "stream": lambda failure, name: streams.as_text(streams.rows_of(failure, name, locale)),
        "command_line": shells.command_line,
        "story": lambda disagreement: escaping.prose(story(disagreement).render(locale)),
        "named": shown_values,
        "approach": lambda label: Markdown(LABELS[Label(label)].title.render(locale)),
        "language": lambda language: workspace.languages[language].name,
        "period": lambda date: workspace.settings.period_of(date).key,
        # For copies of the first release's templates. Messages arrive translated.
        "translated": lambda text: text,
    }
    return environment
