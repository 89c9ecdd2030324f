import importlib.util
import pkgutil
import re

import pytest

import study
from study import patterns


def test_a_pattern_is_compiled_when_it_is_first_used():
    broken = patterns.on_first_use("(")
    assert broken.pattern == "("
    with pytest.raises(re.error):
        broken.search("text")
    assert patterns.on_first_use("a+", re.IGNORECASE).findall("Aa b a") == ["Aa", "a"]


def test_every_pattern_that_is_put_off_compiles():
    sources = [
        name
        for _, name, is_package in pkgutil.walk_packages(study.__path__, "study.")
        if not is_package and "on_first_use(" in importlib.util.find_spec(name).loader.get_source(name)
    ]
    values = [value for name in sources for value in vars(importlib.import_module(name)).values()]
    put_off = [value for value in values if isinstance(value, patterns._Uncompiled)]
    assert put_off
    assert all(pattern.groups >= 0 for pattern in put_off)
