"""A program as a tree, so that it can be shrunk without unbalancing a block or a loop's guard."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass


@dataclass
class Node:
    """Lines that stand or fall together, and the blocks between them."""

    parts: list["str | Block"]

    def blocks(self) -> list["Block"]:
        return [part for part in self.parts if not isinstance(part, str)]


Block = list[Node]


def node(*parts: str | Block) -> Node:
    return Node(list(parts))


def render(program: Block) -> str:
    return "".join(f"{line}\n" for line in lines(program, ""))


def lines(block: Block, indent: str) -> Iterator[str]:
    for part in (part for each in block for part in each.parts):
        if isinstance(part, str):
            yield indent + part
        else:
            yield from lines(part, indent + "  ")


def shrink(program: Block, still_fails: Callable[[], bool], seconds: float) -> None:
    """Deletes and unwraps nodes in place, for as long as the fault survives and time allows."""
    deadline = time.monotonic() + seconds

    def replace(block: Block, start: int, count: int, substitute: Block) -> bool:
        before = block[:]
        block[start : start + count] = substitute
        if time.monotonic() < deadline and still_fails():
            return True
        block[:] = before
        return False

    def sweep(block: Block) -> None:
        for count in (8, 3, 1):
            for start in range(len(block) - count, -1, -count):
                replace(block, start, count, [])
        for index in reversed(range(len(block))):
            inner = block[index].blocks()
            for each in inner:
                sweep(each)
            if inner:
                replace(block, index, 1, [child for each in inner for child in each])

    previous = None
    while previous != (text := render(program)):
        previous = text
        sweep(program)
