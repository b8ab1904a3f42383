"""Edited copies of a program, of which one may pass every map. They need no known mistake."""

import ast
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import combinations

from . import expression_edits as within
from . import statement_edits as whole
from .text import Change, Edit, Text

MOST_COPIES = 3000


def with_one_change(source: str) -> list[str]:
    text, tree = Text(source), ast.parse(source)
    nodes = list(ast.walk(tree))
    constants = [node.value for node in nodes if isinstance(node, ast.Constant)]
    symbols = {it for it in constants if isinstance(it, str) and len(it) == 1 and it.isprintable()}
    returns = whole.returns_in(text, tree)

    def edits() -> Iterator[Edit]:
        for node in nodes:
            yield from ([change] for change in within.off_by_one(text, node))
            yield from ([change] for change in within.other_words(text, node, symbols))
            yield from whole.other_statements(text, node, returns)
            yield from within.other_orders(text, node)
        yield from within.orders_of_two_tables(text, tree)
        yield from within.orders_of_heap_entries(text, tree)
        yield from within.other_names(text, tree)
        yield from whole.other_marks(text, tree)
        for block in whole.blocks_in(tree):
            yield from whole.other_places(text, block)

    return copies(source, text, edits())


def with_two_changes(source: str) -> list[str]:
    """What is off by one for the row is often off for the column too, in the same way."""
    text = Text(source)
    changes = [it for node in ast.walk(ast.parse(source)) for it in within.off_by_one(text, node)]

    def kind(change: Change) -> tuple[int, str]:
        growth = len(change.text) - (change.end - change.start)
        return (growth, change.text[-3:] if growth > 1 else "")

    def are_alike(one: Change, other: Change) -> bool:
        lines_apart = text.bytes.count(b"\n", one.end, other.start)
        return one.end <= other.start and lines_apart <= 1 and kind(one) == kind(other)

    pairs = combinations(sorted(changes), 2)
    return copies(
        source,
        text,
        ([*pair] for pair in pairs if pair[1].start - pair[0].end < 160 and are_alike(*pair)),
    )


def copies(source: str, text: Text, edits: Iterable[Edit]) -> list[str]:
    distinct = dict.fromkeys(text.edited(edit) for edit in edits)
    return [copy for copy in distinct if copy != source][:MOST_COPIES]


def plainness(source: str, copy: str) -> tuple[int, int]:
    """The least is the best: first the size of the syntax tree, and then that of the change."""
    changed = SequenceMatcher(None, source.split(), copy.split(), autojunk=False).get_opcodes()
    words = sum(max(b - a, d - c) for kind, a, b, c, d in changed if kind != "equal")
    return (sum(1 for _ in ast.walk(ast.parse(copy))), words)
