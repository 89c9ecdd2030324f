from study.syntax.remembering import remembered, remembered_property
from study.syntax.tree import Name


def test_a_fact_is_worked_out_once_for_each_subject():
    asked = []

    @remembered
    def is_counter(variable):
        asked.append(variable.name)
        return variable.name == "i"

    counter, total = Name(1, "i"), Name(1, "total")
    assert [is_counter(variable) for variable in (counter, total, counter, total)] == [True, False] * 2
    assert asked == ["i", "total"]


def test_a_property_is_worked_out_once_for_each_object():
    numbers = iter(range(10))

    class Ticket:
        @remembered_property
        def number(self):
            return next(numbers)

    first, second = Ticket(), Ticket()
    assert [first.number, second.number, first.number] == [0, 1, 0]
