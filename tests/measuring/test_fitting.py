import math

import pytest

from study.measuring.fitting import Point, classify

SIZES = (2, 4, 8, 16, 32, 64, 128, 256, 512, 1000)


def class_of(cost, sizes=SIZES):
    return classify([Point(size, round(cost(size))) for size in sizes])


@pytest.mark.parametrize(
    ("cost", "expected"),
    [
        (lambda n: 7, "O(1)"),
        (lambda n: min(n, 10), "O(1)"),
        (lambda n: math.log2(n), "O(log n)"),
        (lambda n: 3 * n + 500, "O(n)"),
        (lambda n: n * math.log2(n), "O(n log n)"),
        (lambda n: n * (n - 1) / 2, "O(n^2)"),
    ],
)
def test_constants_and_lower_terms_do_not_hide_a_class(cost, expected):
    assert class_of(cost) == expected


@pytest.mark.parametrize("last_costs", [(10_881, 6_968, 24_161), (12_000, 24_000, 70_000)])
def test_one_hard_input_at_the_limit_is_no_exponential(last_costs):
    sizes = (256, 512, 1024, 2048, 4096, 8192, 10_000)
    costs = (750, 1500, 3000, 6000, *last_costs)
    assert classify(list(map(Point, sizes, costs))) == "inconclusive"


def test_an_exponential_shows_at_small_sizes():
    assert class_of(lambda n: 2**n, sizes=(2, 4, 8, 10, 16)) == "O(2^n)"


@pytest.mark.parametrize("power", [0.5, 1.5, 2.5, 4])
def test_a_curve_between_classes_gets_none(power):
    assert class_of(lambda n: n**power) == "inconclusive"


@pytest.mark.parametrize("sizes", [(2, 100, 1000), (10, 12, 16, 20)], ids=["few", "close"])
def test_too_little_was_measured_to_call_it_constant(sizes):
    assert class_of(lambda n: 7, sizes) == "inconclusive"


def test_a_few_dozen_steps_show_no_factor_of_log_n():
    # One pass over the items, and one over their kinds, of which random inputs have a varying number.
    steps = {2: 4, 3: 6, 4: 8, 6: 10, 8: 15, 10: 17, 12: 19, 16: 22, 20: 27, 24: 32, 30: 38}
    assert class_of(steps.get, sizes=steps) == "inconclusive"
    assert class_of(lambda n: n * math.log2(n), sizes=steps) == "O(n log n)"
