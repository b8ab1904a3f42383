"""A program's text, and changes to it. Offsets count bytes, as those of `ast` do."""

import ast
import textwrap
from itertools import accumulate
from typing import NamedTuple

Node = ast.expr | ast.stmt


class Change(NamedTuple):
    start: int
    end: int
    text: str


Edit = list[Change]


class Text:
    def __init__(self, source: str) -> None:
        self.bytes = source.encode()
        self.line_starts = [0, *accumulate(map(len, self.bytes.splitlines(keepends=True)))]

    def start(self, node: Node) -> int:
        return self.line_starts[node.lineno - 1] + node.col_offset

    def end(self, node: Node) -> int:
        return self.line_starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)

    def of(self, node: Node) -> str:
        return self.bytes[self.start(node) : self.end(node)].decode()

    def put(self, node: Node, text: str) -> Change:
        return Change(self.start(node), self.end(node), text)

    def swap(self, one: Node, other: Node) -> Edit:
        return [self.put(one, self.of(other)), self.put(other, self.of(one))]

    def reordered(self, items: list[ast.expr], order: tuple[int, ...]) -> Edit:
        return [self.put(item, self.of(items[at])) for item, at in zip(items, order, strict=True)]

    def before(self, node: ast.stmt, lines: str) -> Change:
        """Adds lines above a statement, indented as it is."""
        at = self.lines(node).start
        return Change(at, at, textwrap.indent(f"{lines}\n", self.indent(node)))

    def after(self, node: ast.stmt, lines: str) -> Change:
        at = self.lines(node).end
        return Change(at, at, self.before(node, lines).text)

    def between(self, left: Node, right: Node, old: str, new: str) -> Change:
        """Replaces an operator, and leaves the spaces and brackets around it."""
        start, end = self.end(left), self.start(right)
        return Change(start, end, self.bytes[start:end].decode().replace(old, new, 1))

    def lines(self, node: ast.stmt) -> Change:
        """The whole lines of a statement, as they are."""
        start, end = self.line_starts[node.lineno - 1], self.line_starts[node.end_lineno or 1]
        return Change(start, end, self.bytes[start:end].decode())

    def indent(self, node: ast.stmt) -> str:
        line = self.lines(node).text
        return line[: len(line) - len(line.lstrip())]

    def edited(self, edit: Edit) -> str:
        result = self.bytes
        for start, end, text in sorted(edit, reverse=True):
            result = result[:start] + text.encode() + result[end:]
        return result.decode(errors="replace")
