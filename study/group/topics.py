"""The topics that work has covered: as its members named them, or else by the problem's usual approach."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from study.catalog.catalog import Catalog
from study.discovery.words import FILLER, NOBODY, words_of
from study.files import fold
from study.group.work import Work
from study.labels import LABELS
from study.messages import LOCALES, Message, quoted


@dataclass(frozen=True)
class Topic:
    name: Message
    problems: int


def _is_a_topic(name: str) -> bool:
    """A layout's `{topic}` also takes in folders such as `etc`, `week3` and a problem's title."""
    return any(NOBODY.has(word) and not FILLER.has(word) for word in words_of(name))


@functools.cache
def _approach_titles() -> dict[str, Message]:
    """By their name in any language, so that a typed `해시` and the library's hashing are one topic."""
    titles = [label.title for label in LABELS.values()]
    return {fold(title.render(locale)): title for title in titles for locale in LOCALES}


def _topics(work: Work, catalog: Catalog) -> list[Message]:
    named = [name.strip(" _-.0123456789") for name in re.split(r"[,/&]", work.topic)]
    if declared := list(filter(_is_a_topic, named)):
        return [_approach_titles().get(fold(name)) or quoted(name) for name in declared]
    if not work.problem or not catalog.is_built_in(work.problem):
        return []
    return [LABELS[label].title for label in catalog.readable(work.problem).approaches[:1]]


def topics_of(works: Iterable[Work], catalog: Catalog) -> tuple[Topic, ...]:
    """The commonest first."""
    names: dict[str, Message] = {}
    problems = defaultdict(set)
    for work in works:
        for topic in _topics(work, catalog):
            key = fold(str(topic))
            names.setdefault(key, topic)
            problems[key].add(work.key)
    topics = (Topic(name, len(problems[key])) for key, name in names.items())
    return tuple(sorted(topics, key=lambda topic: -topic.problems))
