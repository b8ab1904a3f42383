"""Small changes to whole statements."""

import ast
import textwrap
from collections.abc import Iterator
from itertools import pairwise

from .text import Change, Edit, Text


def blocks_in(tree: ast.Module) -> Iterator[list[ast.stmt]]:
    for node in ast.walk(tree):
        for name in ("body", "orelse"):
            block = getattr(node, name, None)
            if isinstance(block, list) and block:
                yield block


def other_places(text: Text, block: list[ast.stmt]) -> Iterator[Edit]:
    """Deletes, moves, indents or dedents a statement."""

    def moved(node: ast.stmt, at: int, like: ast.stmt) -> Edit:
        start, end, lines = text.lines(node)
        indented = textwrap.indent(textwrap.dedent(lines), text.indent(like))
        if at in (start, end):
            return [Change(start, end, indented)]
        return [Change(start, end, ""), Change(at, at, indented)]

    for node in block:
        if not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom):
            yield [text.lines(node)._replace(text="")]
            near = [it for it in block if it is not node and abs(it.lineno - node.lineno) < 12]
            yield from (moved(node, text.lines(other).start, other) for other in near)
            yield moved(node, text.lines(block[-1]).end, node)
        if isinstance(node, ast.If | ast.For | ast.While | ast.With):
            yield moved(node.body[-1], text.lines(node).end, node)
            yield moved(node.body[0], text.lines(node).start, node)
    for one, other in pairwise(block):
        if isinstance(one, ast.If | ast.For | ast.While | ast.With):
            yield moved(other, text.lines(one.body[-1]).end, one.body[-1])
        if isinstance(other, ast.If | ast.For | ast.While):
            yield moved(one, text.lines(other.body[0]).start, other.body[0])


def other_statements(text: Text, node: ast.AST, returns: dict[str, list[str]]) -> Iterator[Edit]:
    """`returns` has, for each of the program's functions, what it returns."""
    others: list[str] = []
    match node:
        case ast.Break():
            others = ["continue"]
        case ast.Continue():
            others = ["break"]
        case ast.Return(ast.Call() as call):
            others = [text.of(call), "continue"]
        case ast.Return():
            others = ["continue"]
        case ast.Expr(ast.Call(ast.Name(name) | ast.Attribute(attr=name)) as call) if (
            name in returns
        ):
            others = [
                f"{kept} {sign} {text.of(call)}" for kept in returns[name] for sign in ("=", "+=")
            ]
            others += [f"return {text.of(call)}"]
        case ast.Assign([target], value):
            others = [f"{text.of(target)} {sign} {text.of(value)}" for sign in ("+=", "|=")]
        case ast.For(iter=items):
            is_reversed = isinstance(items, ast.Call) and text.of(items).startswith("reversed(")
            other = text.of(items)[9:-1] if is_reversed else f"reversed({text.of(items)})"
            yield [text.put(items, other)]
        case ast.AugAssign(target, _, value):
            others = [f"{text.of(target)} {sign} {text.of(value)}" for sign in ("=", "^=", "|=")]
        case ast.If():
            start = text.start(node)
            old, new = ("elif", "if") if text.of(node).startswith("elif") else ("if", "elif")
            yield [Change(start, start + len(old), new)]
            chain = [
                it
                for it in ast.walk(node)
                if isinstance(it, ast.If) and it.col_offset == node.col_offset
            ]
            yield [Change(text.start(it), text.start(it) + len("elif"), "if") for it in chain[1:]]
            yield from missing_marks(text, node)
    if isinstance(node, ast.stmt):
        yield from ([text.put(node, other)] for other in others)


def missing_marks(text: Text, test: ast.If) -> Iterator[Edit]:
    """Sets the mark that a test asks about, within the `if` or after it."""
    for node in ast.walk(test.test):
        match node:
            case ast.Compare(
                square, [ast.In() | ast.NotIn()], [ast.Name() | ast.Attribute() as marks]
            ):
                mark = f"{text.of(marks)}.add({ast.unparse(square)})"
            case ast.Subscript(ast.Subscript()):
                mark = f"{text.of(node)} = True"
            case _:
                continue

        places = [(text.lines(test.body[0]).start, test.body[0]), (text.lines(test).end, test)]
        yield from ([Change(at, at, f"{text.indent(like)}{mark}\n")] for at, like in places)


def other_marks(text: Text, tree: ast.Module) -> Iterator[Edit]:
    """Adds a variable to what a set of marks holds, or marks a square only when it is taken up."""
    nodes = list(ast.walk(tree))
    names = sorted(
        {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
    )
    lookups = [it for it in nodes if isinstance(it, ast.Compare)]
    for adding in nodes:
        match adding:
            case ast.Expr(ast.Call(ast.Attribute(marks, "add"), [square])):
                tests = [it.left for it in lookups if text.of(it.comparators[0]) == text.of(marks)]
                for name in names:
                    yield [
                        text.put(it, f"({text.of(it).strip('()')}, {name})")
                        for it in [square, *tests]
                    ]
                yield from marks_when_taken(text, nodes, adding, text.of(marks))


def marks_when_taken(
    text: Text, nodes: list[ast.AST], adding: ast.stmt, marks: str
) -> Iterator[Edit]:
    assignments = [node for node in nodes if isinstance(node, ast.Assign)]
    emptied = [text.put(it.value, "set()") for it in assignments if text.of(it.targets[0]) == marks]
    for taking in assignments:
        if "pop" in text.of(taking.value) and isinstance(taking.targets[0], ast.Tuple | ast.Name):
            target = taking.targets[0]
            parts = target.elts if isinstance(target, ast.Tuple) else [target]
            pairs = [f"({text.of(one)}, {text.of(other)})" for one, other in pairwise(parts)]
            for square in pairs + [text.of(part) for part in parts]:
                lines = f"if {square} in {marks}:\n    continue\n{marks}.add({square})\n"
                at = text.lines(taking).end
                added = Change(at, at, textwrap.indent(lines, text.indent(taking)))
                yield [*emptied, added, text.lines(adding)._replace(text="")]


def returns_in(text: Text, tree: ast.Module) -> dict[str, list[str]]:
    return {
        function.name: [
            text.of(node.value).strip("()")
            for node in ast.walk(function)
            if isinstance(node, ast.Return) and isinstance(node.value, ast.Name | ast.Tuple)
        ]
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
    }
