"""Finds the usual parts of a search in a program: its queue's entries, and its marks."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from .text import Text

TAKINGS = re.compile(r"pop(left)?\(|\.get\(\)")
ADDINGS = ("append", "appendleft", "heappush", "put")


class Lookup(NamedTuple):
    """A place where a set, a dictionary or a table is used with a square."""

    marks: str
    # The key of a set or a dictionary, or else the whole of `table[row][column]`.
    node: ast.expr
    parts: list[ast.expr]
    is_a_table: bool


class Mark(NamedTuple):
    """A statement that marks a square."""

    statement: ast.stmt
    marks: str
    # An expression that is true once it has.
    test: str
    # A statement that takes the mark off again.
    undoing: str


def parts_of(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.Tuple | ast.List) else [node]


def takings_in(text: Text, tree: ast.AST) -> Iterator[ast.Assign]:
    """The statements that take an entry out of a queue or a stack."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign(value=ast.Call() as call) if TAKINGS.search(text.of(call)):
                yield node


def entries_in(text: Text, tree: ast.Module) -> list[ast.Tuple | ast.List]:
    """Each place that writes out an entry of a queue, to add it or to take it apart."""
    found = [taking.targets[0] for taking in takings_in(text, tree)]
    for node in ast.walk(tree):
        match node:
            case ast.Call(function, [*_, entry]) if text.of(function).endswith(ADDINGS):
                found.append(entry)
            case ast.List([entry], ast.Load()):
                found.append(entry)
    return [entry for entry in found if isinstance(entry, ast.Tuple | ast.List)]


def lookups_in(text: Text, tree: ast.Module) -> Iterator[Lookup]:
    rows = {node.value for node in ast.walk(tree) if isinstance(node, ast.Subscript)}
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(ast.Subscript(marks, row), column):
                yield Lookup(text.of(marks), node, [row, column], is_a_table=True)
            case (
                ast.Subscript(marks, key)
                | ast.Compare(key, [ast.In() | ast.NotIn()], [marks])
                | ast.Call(ast.Attribute(marks, "add" | "get"), [key, *_])
                | ast.Assign(
                    [marks],
                    ast.Set([key]) | ast.Dict([ast.expr() as key]) | ast.Call(_, [ast.List([key])]),
                )
            ) if node not in rows:
                yield Lookup(text.of(marks), key, parts_of(key), is_a_table=False)


def marks_in(text: Text, tree: ast.AST) -> Iterator[Mark]:
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(marks, "add" | "append"), [square])):
                name, key = text.of(marks), ast.unparse(square)
                if f" in {name}".encode() in text.bytes:
                    yield Mark(node, name, f"{key} in {name}", f"{name}.remove({key})")
            case ast.Assign([ast.Subscript() as place], ast.Constant(value)):
                test = text.of(place) if value is True else f"{text.of(place)} == {value!r}"
                undoing = f"{text.of(place)} = {'False' if value is True else 0}"
                yield Mark(node, text.of(place).partition("[")[0], test, undoing)
