#!/usr/bin/env python3
"""Check that each folder uses only those below it, and that no files import each other in a circle.

This reads paths, not types: a call of a method is no import of the file that holds its `impl`.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

APP = "src"
LIBRARY = "crates/chesscode/src"
# Top first. Folders in one row may not use each other. lib.rs and bin/ are above all.
LAYERS = {
    LIBRARY: [
        "cli internals",
        "commands",
        "import picture",
        "sheet",
        "link",
        "puzzle variant",
        "message notation",
        "render",
        "game",
        "model",
        "chess",
        "board",
        "coding",
        "wording",
    ],
    APP: ["screens", "components", "stores", "worker", "platform", "state"],
}
RUST_FOLDERS = ("src", "tests", "benches", "examples", "crates", "fuzz")

TOKEN = re.compile(
    r"""//[^\n]* | /\* | [bc]?r(\#*)".*?"\1 | "(?:\\.|[^"\\])*" | '(?:\\.[^']*|[^'\\])'
    | (?:r\#)?(?P<code>\w+|::|\S)""",
    re.VERBOSE | re.DOTALL,
)
COMMENT_MARK = re.compile(r"/\*|\*/")
DEPTH = {"{": 1, "(": 1, "[": 1, "}": -1, ")": -1, "]": -1}
DEFINERS = {"const", "enum", "fn", "static", "struct", "trait", "type", "union"}
TEST_ITEM = re.compile(
    r"# \[ cfg \( (?:all \( )?test [^]]*\] (?:# \[ [^]]*\] )*(?:pub (?:\( [^)]*\) )?)?"
    r"(?:mod|use|fn|impl) "
)
DEAD_CODE = re.compile(r"\b(?:allow|expect) \( [^)]*\bdead_code\b")

RustPath = tuple[str, ...]
# For each file, the files that it uses and the names that it takes from them.
Graph = dict[Path, dict[Path, set[str]]]


def tokens_of(file: Path) -> list[str]:
    """Split a file into words and signs, without its comments, strings and characters."""
    text, at, tokens = file.read_text(encoding="utf-8"), 0, []
    while match := TOKEN.search(text, at):
        at = match.end()
        if match["code"]:
            tokens.append(match["code"])
        elif match[0] == "/*":
            depth = 1
            while depth and (mark := COMMENT_MARK.search(text, at)):
                depth += 1 if mark[0] == "/*" else -1
                at = mark.end()
    return tokens


def item_end(tokens: list[str], start: int) -> int:
    """Find the place after the `;` or the `}` that ends an item."""
    depth = 0
    for at in range(start, len(tokens)):
        depth += DEPTH.get(tokens[at], 0)
        if depth == 0 and tokens[at] in (";", "}"):
            return at + 1
    return len(tokens)


def use_tree(tokens: list[str]) -> Iterator[tuple[str, RustPath]]:
    """Flatten what follows `use` into names and their paths. The name of a glob is `*`."""
    prefixes: list[RustPath] = [()]
    path: RustPath = ()
    name = ""
    for before, token in zip(["", *tokens], [*tokens, ","]):
        if token == "{":
            prefixes.append(path)
            name = ""
        elif token in (",", "}"):
            if name:
                yield name, path
            if token == "}":
                prefixes.pop()
            path, name = prefixes[-1], ""
        elif token == "*" or before == "as":
            name = token
        elif token not in ("::", "as"):
            path = path if token == "self" and path else (*path, token)
            name = path[-1]


@dataclass(eq=False)
class Module:
    """A module, in a file of its own or inline."""

    file: Path
    folder: Path
    parent: Module | None = None
    children: dict[str, Module] = field(default_factory=dict)
    items: dict[str, str] = field(default_factory=dict)
    imports: list[tuple[str, RustPath]] = field(default_factory=list)
    mentions: set[RustPath] = field(default_factory=set)

    def read(self, tokens: list[str]) -> Module:
        """Take in the module's code, and that of the modules that it declares."""
        at = depth = 0
        while at < len(tokens) - 1:
            token, following, end = tokens[at], tokens[at + 1], at + 1
            if token == "#" and TEST_ITEM.match(" ".join(tokens[at : at + 60])):
                end = item_end(tokens, at)
            elif token == "use" and following != "<":
                end = tokens.index(";", at)
                self.imports += use_tree(tokens[at + 1 : end])
            elif token == "mod":
                end = item_end(tokens, at)
                self.children[following] = self.read_child(following, tokens[at + 2 : end])
            elif token in DEFINERS and depth == 0 and tokens[at - 1] != "'":
                self.items[following] = token
            elif token.isidentifier() and tokens[at - 1] not in (".", "fn"):
                while tokens[end : end + 1] == ["::"] and tokens[end + 1].isidentifier():
                    end += 2
                # A lone word in lower case is a variable, unless it is called.
                if token[0].isupper() or following in ("::", "(", "!"):
                    self.mentions.add(tuple(tokens[at:end:2]))
            depth += DEPTH.get(token, 0)
            at = end
        return self

    def read_child(self, name: str, body: list[str]) -> Module:
        """Read a module, given what follows its name."""
        folder = self.folder / name
        if body != [";"]:
            return Module(self.file, folder, self).read(body)
        file = folder / "mod.rs" if (folder / "mod.rs").exists() else folder.with_suffix(".rs")
        return Module(file, folder, self).read(tokens_of(file))

    def walk(self) -> Iterator[Module]:
        """List this module and all within it."""
        yield self
        for child in self.children.values():
            yield from child.walk()


# A module and the name of one of its items, or "" for the module itself.
Target = tuple[Module, str]
Trail = frozenset[tuple[Module, str]]


def look_up(module: Module, name: str, trail: Trail) -> list[Target]:
    """Find what a name means in a module. It may mean both a module and a function."""
    if name == "crate":
        return look_up(module.parent, name, trail) if module.parent else [(module, "")]
    if name in ("self", "super"):
        return [(module.parent if name == "super" and module.parent else module, "")]
    found = [(module, name)] if name in module.items else []
    if name in module.children:
        found.append((module.children[name], ""))
    if (module, name) in trail:
        return found
    trail |= {(module, name)}
    named = [path for alias, path in module.imports if alias == name]
    if found or named:
        return found + [target for path in named for target in resolve(module, path, trail)]
    globs = [path for alias, path in module.imports if alias == "*"]
    sources = [source for path in globs for source in resolve(module, path, trail)]
    return [
        target for source, item in sources if not item for target in look_up(source, name, trail)
    ]


def resolve(module: Module, path: RustPath, trail: Trail = frozenset()) -> list[Target]:
    """Follow a path to where it is defined. One into another crate gives nothing."""
    found = look_up(module, path[0], trail)
    for name in path[1:]:
        inner = next((source for source, item in found if not item), None)
        if inner is None:
            # `Type::method` uses the type, but `name::Item` cannot mean a function of that name.
            return [(source, item) for source, item in found if source.items.get(item) != "fn"]
        # What a module has but does not seem to define comes from a macro.
        imported = any(alias == name for alias, _ in inner.imports)
        found = look_up(inner, name, trail) or ([] if imported else [(inner, name)])
    return found


def graphs(root: Module) -> tuple[Graph, Graph]:
    """Give all that each file names, and the same without the mere re-exports of mod.rs files."""
    named: Graph = {}
    used: Graph = {}
    for module in root.walk():
        is_index = module.file.name in ("mod.rs", "lib.rs")
        paths = [(path, True) for path in module.mentions]
        paths += [(path, not is_index) for _, path in module.imports]
        for path, is_used in paths:
            for source, item in resolve(module, path):
                if not item or source.file == module.file:
                    continue
                named.setdefault(module.file, {}).setdefault(source.file, set()).add(item)
                # Code can use a trait of another folder without naming it.
                foreign = module.folder not in source.file.parents
                if is_used or (foreign and source.items.get(item) == "trait"):
                    used.setdefault(module.file, {}).setdefault(source.file, set()).add(item)
    return named, used


def shortest_circle(graph: Graph, start: Path) -> list[Path]:
    """Find the shortest chain of files that leads back to its start, if there is one."""
    chains, seen = deque([[start]]), {start}
    while chains:
        chain = chains.popleft()
        for file in sorted(graph.get(chain[-1], {})):
            if file == start:
                return chain
            if file not in seen:
                seen.add(file)
                chains.append([*chain, file])
    return []


def edge(graph: Graph, tree: Path, user: Path, source: Path) -> str:
    """Say what one file takes from another."""
    names = ", ".join(sorted(graph[user][source]))
    return f"{user.relative_to(tree)} -> {source.relative_to(tree)} ({names})"


def circles(graph: Graph, tree: Path) -> Iterator[str]:
    """Describe the shortest circle through each file, once."""
    chains = (shortest_circle(graph, file) for file in sorted(graph, reverse=True))
    distinct = {frozenset(chain): chain for chain in chains if chain}
    for chain in sorted(distinct.values(), key=lambda chain: (len(chain), chain)):
        steps = zip(chain, [*chain[1:], chain[0]])
        yield "a circle:" + "".join(f"\n    {edge(graph, tree, *step)}" for step in steps)


def layer_problems(root: Module, graph: Graph, layers: list[str]) -> Iterator[str]:
    """Describe each use of a folder that is not below its user."""
    tree = root.folder
    rows = {name: row for row, names in enumerate(layers) for name in names.split()}

    def folder(file: Path) -> str:
        return file.relative_to(tree).parts[0].removesuffix(".rs")

    # A module of re-exports alone needs no row: like lib.rs, it is above all.
    with_code = {folder(module.file) for module in root.walk() if module.items}
    for name in sorted(with_code - {*rows, folder(root.file)}):
        yield f"{name} has no row in the table of layers"
    for user in sorted(graph):
        for source in sorted(graph[user]):
            upper, lower = folder(user), folder(source)
            if (
                upper != lower
                and lower in (*rows, "lib")
                and rows.get(upper, -2) >= rows.get(lower, -1)
            ):
                yield f"{lower} is not below {upper}: {edge(graph, tree, user, source)}"


def tree_problems(tree: Path, layers: list[str]) -> list[str]:
    """Check the imports of one source tree."""
    try:
        root = Module(tree / "lib.rs", tree).read(tokens_of(tree / "lib.rs"))
    except FileNotFoundError as error:
        return [f"there is no {Path(error.filename).relative_to(tree)}"]
    named, used = graphs(root)
    return [*layer_problems(root, named, layers), *circles(used, tree)]


def word_problems(project: Path) -> Iterator[str]:
    """Describe each file that says what it may not."""
    library = project / LIBRARY
    for file in sorted(file for name in RUST_FOLDERS for file in (project / name).rglob("*.rs")):
        name = file.relative_to(project)
        if "target" in name.parts:
            continue
        tokens = tokens_of(file)
        if DEAD_CODE.search(" ".join(tokens)):
            yield f"{name}: allows dead code"
        if (
            "shakmaty" in tokens
            and library in file.parents
            and library / "chess" not in file.parents
        ):
            yield f"{name}: only chess/ may name shakmaty"
    for file in sorted([*project.glob("Cargo.toml"), *project.glob("crates/*/Cargo.toml")]):
        if re.search(r"(?m)^dead[_-]code\b.*allow", file.read_text(encoding="utf-8")):
            yield f"{file.relative_to(project)}: allows dead code"


def problems(project: Path) -> list[str]:
    """Check the whole project."""
    found = [
        f"{tree}: {problem}"
        for tree, layers in LAYERS.items()
        for problem in tree_problems(project / tree, layers)
    ]
    return [*found, *word_problems(project)]


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "project", nargs="?", type=Path, default=Path(__file__).resolve().parents[1]
    )
    if found := problems(parser.parse_args().project):
        sys.exit("\n".join(found))
    print("The layers hold, and no files import each other in a circle.")


if __name__ == "__main__":
    main()
