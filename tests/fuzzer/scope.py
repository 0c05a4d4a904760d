"""What the generator knows at one place in a program."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import TypeVar

T = TypeVar("T")


class Kind(Enum):
    """A type of value, by its suffix."""

    INTEGER = "%"
    WHOLE = ""
    """An untyped variable that holds whole numbers, which the optimiser may try to prove."""
    FLOAT = "#"
    STRING = "$"


NUMBERS = (Kind.INTEGER, Kind.WHOLE, Kind.FLOAT)
LAST_INDEX = 7


class Dice(random.Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.risk = 0.0
        """How often an operation goes without the guard that keeps it from failing."""
        self.names = 0

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def risky(self) -> bool:
        return self.chance(self.risk)

    def pick(self, *options: T) -> T:
        return self.choice(options)

    def weighted(self, options: Sequence[tuple[T, float]]) -> T:
        return self.choices([item for item, _ in options], [weight for _, weight in options])[0]

    def name(self, prefix: str, kind: Kind = Kind.WHOLE) -> str:
        self.names += 1
        return f"{prefix}{self.names}{kind.value}"


@dataclass(frozen=True)
class Parameter:
    kind: Kind | None
    """None for a record."""
    is_array: bool = False


@dataclass(frozen=True)
class Procedure:
    name: str
    result: Kind | None
    parameters: list[Parameter]
    """Those after the first, which is always the depth of recursion that is left."""
    cost: float


@dataclass
class Meter:
    """An estimate of the statements that will run, which keeps every program quick."""

    limit: float
    spent: float = 0


@dataclass(frozen=True)
class Scope:
    variables: dict[Kind, list[str]]
    arrays: dict[Kind, list[str]]
    """One-dimensional, from 0 to LAST_INDEX."""
    records: list[str]
    procedures: list[Procedure]
    meter: Meter
    uses_stage: bool
    counters: list[str] = field(default_factory=list)
    """Loop variables, which only their loops may change."""
    indexes: list[str] = field(default_factory=list)
    """Those of the counters that stay within the arrays' bounds."""
    escapes: list[str] = field(default_factory=list)
    """Statements that jump forward out of here."""
    subroutines: dict[str, float] = field(default_factory=dict)
    """Labels for GOSUB, with their costs."""
    seen: list[tuple[Kind, str]] = field(default_factory=list)
    """Earlier expressions. Repeating them tempts the optimiser to reuse a stale value."""
    passes: float = 1
    nesting: int = 0

    def affords(self, cost: float) -> bool:
        return self.meter.spent + cost * self.passes <= self.meter.limit

    def spend(self, cost: float) -> None:
        self.meter.spent += cost * self.passes
