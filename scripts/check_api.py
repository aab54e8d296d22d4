#!/usr/bin/env python3
"""Compare the library's public API with its snapshot, and with what has been released.

The listing comes from rustdoc's HTML, because its JSON needs a nightly compiler. It leaves out what
may change freely, such as the names of parameters, so a released line that is gone is a break.
"""

from __future__ import annotations

import argparse
import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

CRATE = "chesscode"
SNAPSHOTS = Path(__file__).resolve().parents[1] / "crates" / CRATE / "api"

SECTION = re.compile(r'<h2 id="([^"]+)" class="[^"]*section-header')
DECLARATION = re.compile(r'<pre class="[^"]*item-decl[^"]*">(.*?)</pre>', re.DOTALL)
MEMBER = re.compile(
    r'<section id="([a-z]+)[.-][^"]*"[^>]*>(?:(?!</section>).)*?'
    r'<h[34] class="code-header">(.*?)</h[34]>',
    re.DOTALL,
)
FIELD = re.compile(
    r'<span id="(?:structfield|variant\.(\w+)\.field)\.\w+".*?<code>(.*?)</code>', re.DOTALL
)
SOURCE = re.compile(r'<a class="src[^"]*" href="(?:\.\./)*([^"]+)"')
LINK = re.compile(r'<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)
ATTRIBUTE = re.compile(r"#\[[^]]*\] ?")
PARAMETER_NAME = re.compile(r"(?:(?<=\()|(?<=, ))(?:(?:mut )?[a-z_]\w*|\([^()]*\)|\[[^]]*\]): ")
# The other automatic traits, and these markers, come and go with the compiler's version.
AUTOMATIC = re.compile(r"(?<!!)\b(?:Send|Sync) for ")
MARKER = re.compile(r"\b(?:Structural\w+|TrivialClone) for ")


def public_pages(index: Path, prefix: str = "") -> Iterator[tuple[str, Path]]:
    """List the public paths within a module, each with the page that describes its item."""
    for entry in re.findall(r"<dt\b.*?</dt>", index.read_text(encoding="utf-8"), re.DOTALL):
        links = [href for href, _ in LINK.findall(entry) if re.fullmatch(r"[\w./]+\.html", href)]
        if not links:
            continue
        page = (index.parent / links[-1]).resolve()
        if "::*;" in entry:
            yield from public_pages(page, prefix)
            continue
        is_module = page.name == "index.html"
        own_name = page.parent.name if is_module else page.name.split(".")[1]
        renamed = re.search(r'id="reexport\.(\w+)', entry)
        path = prefix + (renamed[1] if renamed else own_name)
        yield path, page
        if is_module:
            yield from public_pages(page, f"{path}::")


def type_names(pages: dict[str, Path], released: set[str]) -> dict[Path, str]:
    """Name each page's item. Of several paths the released one wins, so old lines stay the same."""
    old_paths = {line.split(": ")[0] for line in released}
    by_source: dict[str, str] = {}
    names = {}
    for path in sorted(pages, key=lambda path: (path not in old_paths, path)):
        source = SOURCE.search(pages[path].read_text(encoding="utf-8"))
        names[pages[path]] = by_source.setdefault(source[1] if source else path, path)
    return names


class Page:
    """The documentation of one item, seen under one of its public paths."""

    def __init__(self, path: str, file: Path, names: dict[Path, str]) -> None:
        """Read the page."""
        self.path, self.file, self.names = path, file, names
        top, *rest = SECTION.split(file.read_text(encoding="utf-8"))
        self.sections = dict(zip(rest[::2], rest[1::2]))
        declaration = DECLARATION.search(top)
        self.declaration = self.text(declaration[1]) if declaration else "mod"

    def text(self, markup: str) -> str:
        """Turn code into one line, with the library's types under their full names."""

        def name(link: re.Match[str]) -> str:
            full_name = self.names.get((self.file.parent / link[1]).resolve(), link[2])
            return "Self" if full_name == self.names[self.file] else full_name

        code = html.unescape(re.sub("<[^>]*>", "", LINK.sub(name, markup.replace("<div", " <div"))))
        code = " ".join(code.replace("ⓘ", "").split())
        return re.sub(r"(?<=\() |,? (?=\))|,$", "", code)

    def members(self, *sections: str) -> Iterator[tuple[str, str]]:
        """List the kind and the code of each heading in these sections."""
        for section in sections:
            for kind, markup in MEMBER.findall(self.sections.get(section, "")):
                yield kind, ATTRIBUTE.sub("", self.text(markup))

    def lines(self) -> Iterator[str]:
        """List all that the item promises."""
        code = ATTRIBUTE.sub("", self.declaration)
        kind = self.file.name.split(".")[0]
        if kind in ("fn", "constant", "static", "type"):
            yield from signature(self.path, code.removesuffix(";"))
        elif head := re.match(r"pub (struct|enum|trait|union) \w+([^{(;]*)", code):
            yield f"{self.path}: {head[1]}{head[2].rstrip(', ')}"
            yield from self.shape(kind)
            yield from self.methods()
            yield from self.traits()
        else:
            yield f"{self.path}: {'mod' if kind == 'index' else kind}"

    def shape(self, kind: str) -> Iterator[str]:
        """List the fields and variants, and say where a user may rely on knowing them all."""
        hidden = "variants omitted" if kind == "enum" else "private field"
        if "#[non_exhaustive]" in self.declaration.split("pub ")[0]:
            yield f"{self.path}: non_exhaustive"
        elif not re.search(rf"{hidden}|[( ]_[,)]", self.declaration):
            yield f"{self.path}: exhaustive"
        for _, code in self.members("variants"):
            name = re.split(r"\W", code)[0]
            yield f"{self.path}::{name}: variant{code.removeprefix(name)}"
            if re.search(rf"#\[non_exhaustive\] ?{name}\b", self.declaration):
                yield f"{self.path}::{name}: non_exhaustive"
            elif re.search(rf"\b{name} \{{", self.declaration):
                yield f"{self.path}::{name}: exhaustive"
        markup = self.sections.get("fields", "") + self.sections.get("variants", "")
        for variant, code in FIELD.findall(markup):
            name, type_ = self.text(code).split(": ", 1)
            # A tuple variant's fields are in its own line, and appear here only if documented.
            if not (variant and name.isdigit()):
                yield f"{'::'.join(filter(None, [self.path, variant, name]))}: field {type_}"

    def methods(self) -> Iterator[str]:
        """List the item's own functions, constants and types."""
        required = [name for name in self.sections if name.startswith("required-")]
        provided = [name for name in self.sections if name.startswith("provided-")]
        block = ""
        for section in ["implementations", *provided, *required]:
            for kind, code in self.members(section):
                if kind == "impl":
                    block = "" if code == "impl Self" else f" in {code}"
                    continue
                path = f"{self.path}::{parts(code)[1]}"
                yield from signature(path, code + block)
                if section in required:
                    yield f"{path}: required"

    def traits(self) -> Iterator[str]:
        """List the traits that it implements, with their associated types."""
        block = ""
        for kind, code in self.members("trait-implementations", "foreign-impls"):
            if kind == "impl":
                # `From<Self> for Other` belongs to the other type's page.
                block = "" if MARKER.search(code) or re.search(r" for \w+::", code) else code
            if block and kind in ("impl", "associatedtype"):
                yield f"{self.path}: {block}" + ("" if kind == "impl" else f" {{ {code} }}")
        for _, code in self.members("synthetic-implementations"):
            if AUTOMATIC.search(code):
                yield f"{self.path}: {code}"


def parts(code: str) -> tuple[str, str, str]:
    """Split a declaration into its keywords, its name and the rest."""
    found = re.fullmatch(r"(?:pub )?((?:(?:const|async|unsafe|fn|static|type) )+)(\w+)(.*)", code)
    if not found:
        sys.exit(f"Cannot read this declaration: {code}")
    return found[1].strip(), found[2], found[3]


def signature(path: str, code: str) -> Iterator[str]:
    """Describe a function, constant or type. `const fn` gets a second line, as a second promise."""
    keywords, _, rest = parts(code)
    if keywords.endswith("fn"):
        yield f"{path}: {keywords.removeprefix('const ')}{PARAMETER_NAME.sub('', rest)}"
        if keywords.startswith("const"):
            yield f"{path}: const fn"
    elif keywords == "type":
        yield f"{path}: type{rest}"
    else:
        # Which other values rustdoc shows depends on how they are spelled.
        yield f"{path}: {keywords} {re.sub(r' = (?![0-9]+$).*', '', rest.removeprefix(': '))}"


def listing(doc: Path, released: set[str]) -> set[str]:
    """List the API that a folder of documentation describes."""
    pages = dict(public_pages(doc / CRATE / "index.html"))
    names = type_names(pages, released)
    return {line for path, file in pages.items() for line in Page(path, file, names).lines()}


def breaks(released: set[str], current: set[str]) -> list[str]:
    """Describe each change that could stop a user's program from compiling."""
    found = [f"gone or changed: {line}" for line in sorted(released - current)]
    for line in sorted(current - released):
        member = re.match(r"(\S+)::\w+: (?:field|variant|required)\b", line)
        if member and f"{member[1]}: exhaustive" in released:
            found.append(f"added to an exhaustive type: {line}")
    return found


def check(doc: Path, snapshots: Path, *, update: bool) -> list[str]:
    """Describe what is wrong. Updating the snapshot never excuses a break."""
    snapshot = snapshots / "current.txt"
    released = set((snapshots / "released.txt").read_text(encoding="utf-8").splitlines())
    current = listing(doc, released)
    if update:
        ordered = sorted(current, key=lambda line: line.split(": ", 1))
        snapshot.write_text("".join(f"{line}\n" for line in ordered), encoding="utf-8")
    recorded = set(snapshot.read_text(encoding="utf-8").splitlines())
    found = [f"{'+' if line in current else '-'} {line}" for line in sorted(current ^ recorded)]
    if found:
        found.append(f"The API differs from {snapshot.name}. If that is meant, run with --update.")
    return found + [f"Breaks the release, {what}" for what in breaks(released, current)]


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("doc", metavar="DOC_DIR", type=Path, help="such as target/doc")
    parser.add_argument("--update", action="store_true", help="rewrite current.txt")
    arguments = parser.parse_args()
    try:
        found = check(arguments.doc, SNAPSHOTS, update=arguments.update)
    except OSError as error:
        sys.exit(f"Could not check the API: {error}")
    if found:
        sys.exit("\n".join(found))
    print("The API matches its snapshot, and holds all that was released.")


if __name__ == "__main__":
    main()
