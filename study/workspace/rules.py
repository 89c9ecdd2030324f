"""study.toml's [rules]: what a period asks of each member, and what falling short costs."""

import datetime
from dataclasses import dataclass

from study.messages import msg
from study.tables import Table
from study.workspace.rounds import Period, period_key


@dataclass(frozen=True)
class Rules:
    quota: int | None = None
    fine: int = 0
    late_fine: int = 0
    # The keys of periods, and days that stand for their periods.
    holidays: tuple[str | datetime.date, ...] = ()
    # No period that ends before this day is fined.
    since: datetime.date | None = None

    @property
    def has_fines(self) -> bool:
        return bool(self.fine or self.late_fine)

    def is_holiday(self, period: Period) -> bool:
        days = (holiday for holiday in self.holidays if isinstance(holiday, datetime.date))
        return period.key in self.holidays or any(day in period for day in days)

    def fine_for(self, period: Period, *, missing: int, late: int) -> int:
        if self.since and period.last < self.since:
            return 0
        return missing * self.fine + late * self.late_fine


def _amount(table: Table, key: str, default: int = 0, *, least: int = 0) -> int:
    amount = table.get(key, int, default)
    if amount < least:
        raise table.error(key, msg("must be at least {least}", least=least))
    return amount


def _holiday(table: Table, value: object) -> str | datetime.date:
    return value if type(value) is datetime.date else period_key(table, "holidays", value)


def read_rules(table: Table) -> Rules:
    table.allow("quota", "fine", "late_fine", "holidays", "since")
    fine = _amount(table, "fine")
    return Rules(
        quota=_amount(table, "quota", least=1) if "quota" in table.values else None,
        fine=fine,
        late_fine=_amount(table, "late_fine", fine),
        holidays=tuple(_holiday(table, value) for value in table.get("holidays", list, [])),
        since=table.get("since", datetime.date, None),
    )


def read_fines(table: Table) -> dict[str, int]:
    """A member's corrected fines, by period."""
    return {period_key(table, key, key): _amount(table, key) for key in table.values}
