"""The ways in which a program might be called. The page tries them, and keeps the best."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypedDict

from .surroundings import MAP

MOST_FUNCTIONS = 4
# What the name of a parameter may say of its meaning.
MEANINGS = {
    "start_row": r"s_?[rxi]|[rx]_?[01s]|(start|src|source)_?(r|row|x|i)",
    "start_column": r"s_?[cyj]|[cy]_?[01s]|(start|src|source)_?(c|col|column|y|j)",
    "end_row": r"[egtd]_?[rxi]|[rx]_?[2e]|(end|goal|dest|target)_?(r|row|x|i)",
    "end_column": r"[egtd]_?[cyj]|[cy]_?[2e]|(end|goal|dest|target)_?(c|col|column|y|j)",
    "start": r"(start|source|src|entr|begin|ball|origin).*|s",
    "end": r"(end|goal|dest|dst|target|exit|finish|hole).*|[egt]",
    "breaks": r"k|.*(break|elimin|remov|bomb).*",
    "rows": r"(n_?|num_?)?rows?|height|h|r|n",
    "columns": r"(n_?|num_?)?col(umn)?s?|width|w|c|m",
}


class Map(TypedDict):
    text: str
    text_with_columns_first: str | None
    rows: list[str]
    start: list[int] | None
    end: list[int] | None
    breaks: int | None


@dataclass(frozen=True)
class Script:
    is_told_a_name: bool
    has_columns_first: bool = False

    def words(self) -> str:
        source = "a file" if self.is_told_a_name else "standard input"
        return f"a script that reads {source}" + ", with the columns first" * self.has_columns_first


@dataclass(frozen=True)
class Call:
    owner: str | None
    function: str
    meanings: tuple[str, ...]
    grid: str
    has_tuples: bool

    def words(self) -> str:
        name = f"{self.owner}().{self.function}" if self.owner else self.function
        squares = "" if self.has_tuples else ", and squares as lists"
        return f"{name}({', '.join(self.meanings)}), with the grid as {self.grid}{squares}"

    def arguments(self, map_: Map) -> list[object]:
        rows = map_["rows"]
        values: dict[str, object] = {
            "grid": self.written(map_),
            "breaks": map_["breaks"] or 0,
            "rows": len(rows),
            "columns": len(rows[0]),
        }
        for name, square in [("start", map_["start"]), ("end", map_["end"])]:
            row, column = square or (0, 0)
            values[name] = (row, column) if self.has_tuples else [row, column]
            values |= {f"{name}_row": row, f"{name}_column": column}
        return [values[meaning] for meaning in self.meanings]

    def written(self, map_: Map) -> object:
        rows = map_["rows"]
        match self.grid:
            case "lists of numbers":
                return [[int(each) if each.isdigit() else each for each in row] for row in rows]
            case "lists of characters":
                return [list(row) for row in rows]
            case "strings":
                return list(rows)
            case "one string":
                return "\n".join(rows)
        return MAP


Way = Script | Call
Function = tuple[str | None, ast.FunctionDef]


def ways_for(tree: ast.Module, puzzle: str, sample: Map) -> list[Way]:
    """The likeliest is first."""
    scripts: list[Way] = [Script(puzzle == "treasure"), Script(puzzle != "treasure")]
    if sample["text_with_columns_first"]:
        scripts += [Script(is_told, has_columns_first=True) for is_told in (False, True)]
    grids = {"treasure": [], "doors": ["strings", "lists of characters"]}.get(puzzle)
    grids = grids_for(tree, sample) if grids is None else grids
    opens_a_file = any(word in ast.unparse(tree) for word in ("open(", "read_text("))
    calls: list[Way] = []
    for owner, function in entry_points(tree)[:MOST_FUNCTIONS]:
        for meanings in meanings_of(function, sample):
            takes_squares = "start" in meanings or "end" in meanings
            calls += [
                Call(owner, function.name, meanings, grid, has_tuples)
                for grid in grids + ["a file's name"] * opens_a_file
                for has_tuples in ([True, False] if takes_squares else [True])
            ]
    return scripts + calls


def grids_for(tree: ast.Module, sample: Map) -> list[str]:
    """A program that is given the other kind of digit sees no wall, which may hide its mistake."""
    of_text = ["lists of characters", "strings", "one string"]
    if not any(symbol.isdigit() for row in sample["rows"] for symbol in row):
        return of_text
    nodes = list(ast.walk(tree))
    texts = [it.value for it in nodes if isinstance(it, ast.Constant) and isinstance(it.value, str)]
    if any(text.isdigit() for text in texts):
        return [*of_text, "lists of numbers"]
    calls = [ast.unparse(it.func) for it in nodes if isinstance(it, ast.Call)]
    return ["lists of numbers", *(of_text if {"int", "map", "ord"} & set(calls) else [])]


def entry_points(tree: ast.Module) -> list[Function]:
    """The public functions and methods. Those that no other one calls come first."""
    functions: list[Function] = []
    for node in tree.body:
        owner, body = (node.name, node.body) if isinstance(node, ast.ClassDef) else (None, [node])
        functions += [(owner, each) for each in body if isinstance(each, ast.FunctionDef)]

    def is_a_helper(candidate: Function) -> bool:
        callers = [it for _, it in functions if it is not candidate[1] and parameters_of(it)]
        nodes = (node for caller in callers for node in ast.walk(caller))
        return any(
            candidate[1].name in (getattr(it, "id", ""), getattr(it, "attr", "")) for it in nodes
        )

    public = [
        each for each in functions if not each[1].name.startswith("_") and parameters_of(each[1])
    ]
    public.reverse()
    return sorted(public, key=is_a_helper)


def parameters_of(function: ast.FunctionDef) -> list[str]:
    return [each.arg for each in function.args.args if each.arg not in ("self", "cls")]


def meanings_of(function: ast.FunctionDef, sample: Map) -> Iterator[tuple[str, ...]]:
    """The first name that says nothing is the grid. The others get the stated values in turn."""
    names = parameters_of(function)
    needed = max(1, len(names) - len(function.args.defaults))
    named = [
        next(
            (meaning for meaning, form in MEANINGS.items() if re.fullmatch(form, name.lower())),
            None,
        )
        for name in names
    ]
    if None not in named[:needed]:
        named[0] = None
    stated = ["start", "end"] if len(names) > 2 or sample["breaks"] is None else []
    spare = iter(["grid", *(each for each in [*stated, "breaks"] if each not in named)])
    meanings: list[str] = []
    for index, meaning in enumerate(named):
        # A default value is replaced only by one that the maze has.
        is_known = meaning in ("start", "end") or (
            meaning == "breaks" and sample["breaks"] is not None
        )
        if index >= needed and not is_known and index > 0:
            break
        meanings.append(meaning or next(spare, ""))
    if "" in meanings:
        return
    yield tuple(meanings)
    # Some problems have m rows and n columns.
    if "rows" in meanings and "columns" in meanings:
        yield tuple({"rows": "columns", "columns": "rows"}.get(each, each) for each in meanings)
