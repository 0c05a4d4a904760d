"""Measures samples of sound."""

import itertools
from collections.abc import Sequence

RATE = 48_000
TICK = RATE // 60
Span = tuple[int, int]


def spans(samples: Sequence[int], floor: int = 0) -> list[Span]:
    """Where there is sound, taking gaps of under a millisecond as part of it."""
    found: list[Span] = []
    for at in (at for at, value in enumerate(samples) if abs(value) > floor):
        start = found.pop()[0] if found and at - found[-1][1] < RATE // 1000 else at
        found.append((start, at + 1))
    return found


def pitch(samples: Sequence[int]) -> float:
    rises = [at for at, (a, b) in enumerate(itertools.pairwise(samples)) if a <= 0 < b]
    return (len(rises) - 1) * RATE / (rises[-1] - rises[0])
