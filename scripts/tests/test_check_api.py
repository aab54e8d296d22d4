"""The check of the public API, on pages cut down from rustdoc's."""

import tempfile
import unittest
from pathlib import Path

import check_api


def section(name: str, content: str) -> str:
    """Write a section of a page."""
    return f'<h2 id="{name}" class="section-header">Title</h2>{content}'


def heading(anchor: str, code: str) -> str:
    """Write the heading of a variant, method or impl."""
    return f'<section id="{anchor}"><h3 class="code-header">{code}</h3></section>'


def item(
    declaration: str = "pub struct Man { }",
    members: str = "",
    method: str = "pub fn new(file: u8, rank: u8) -&gt; MAN",
    automatic: str = "Send",
) -> str:
    """Write the page of a type. MAN stands for a link to the type itself."""
    return (
        f'<a class="src" href="../../src/man.rs.html#1">Source</a>'
        f'<pre class="rust item-decl"><code>{declaration}</code></pre>{members}'
        + section("implementations", heading("impl-Man", "impl MAN") + heading("method.a", method))
        + section("trait-implementations", heading("impl-Clone", "impl Clone for MAN"))
        + section("synthetic-implementations", heading("impl-A", f"impl {automatic} for MAN"))
        + section("blanket-implementations", heading("impl-Any", "impl&lt;T&gt; Any for T"))
    )


def fields(*names: str, owner: str = "structfield") -> str:
    """Write the fields of a struct or of a variant."""
    return "".join(f'<span id="{owner}.{name}"><code>{name}: u8</code></span>' for name in names)


def write(doc: Path, page: str, modules: tuple[str, ...] = ("board",)) -> None:
    """Write documentation in which each module shows the type, and links lead to the first."""
    root = doc / check_api.CRATE
    name = "enum.Man.html" if "pub enum" in page else "struct.Man.html"
    link = f'<a class="struct" href="../{modules[0]}/{name}">Man</a>'
    for module in modules:
        (root / module).mkdir(parents=True)
        (root / module / "index.html").write_text(f'<dt><a href="{name}">Man</a></dt>')
        (root / module / name).write_text(page.replace("MAN", link))
    entries = (f'<dt><a href="{module}/index.html">{module}</a></dt>' for module in modules)
    (root / "index.html").write_text("".join(entries))


def listing(page: str, modules: tuple[str, ...] = ("board",)) -> set[str]:
    """List the API of a library of one type."""
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder), page, modules)
        return check_api.listing(Path(folder), set())


def breaks(old: str, new: str) -> str:
    """Compare two versions of the type."""
    return "\n".join(check_api.breaks(listing(old), listing(new)))


class Api(unittest.TestCase):
    """What is listed, and what is a break."""

    def test_listing(self) -> None:
        """It has one promise a line, and no blanket impls."""
        expected = {
            "board: mod",
            "board::Man: struct",
            "board::Man: exhaustive",
            "board::Man: impl Clone for Self",
            "board::Man: impl Send for Self",
            "board::Man::a: field u8",
            "board::Man::new: fn(u8, u8) -> Self",
        }
        self.assertEqual(listing(item(members=section("fields", fields("a")))), expected)

    def test_harmless_changes(self) -> None:
        """Parameters may be renamed, a function made const, and a type given a second path."""
        method = "pub const fn new(\n    x: u8,\n    y: u8,\n) -&gt; Self"
        self.assertEqual(breaks(item(), item(method=method)), "")
        self.assertLess(listing(item()), listing(item(), ("army", "board")))

    def test_lost_promises(self) -> None:
        """A signature, const, Send and a struct literal are each a promise."""
        constant = item(method="pub const fn new(file: u8, rank: u8) -&gt; MAN")
        for old, new, lost in [
            (item(), item(method="pub fn new(file: u8) -&gt; MAN"), "new: fn(u8, u8)"),
            (constant, item(), "new: const fn"),
            (item(), item(automatic="!Send"), "impl Send"),
            (item(), item("pub struct Man { /* private fields */ }"), "Man: exhaustive"),
            (item(), item("#[non_exhaustive]pub struct Man { }"), "Man: exhaustive"),
        ]:
            with self.subTest(lost):
                self.assertIn(lost, breaks(old, new))

    def test_growth(self) -> None:
        """Only a non-exhaustive type may gain a field or a variant."""
        for declaration, member in [
            ("pub struct Man { }", section("fields", fields("a"))),
            ("pub enum Man { }", section("variants", heading("variant.A", "A"))),
        ]:
            with self.subTest(declaration):
                self.assertIn("added to", breaks(item(declaration), item(declaration, member)))
                marked = f'<div class="code-attribute">#[non_exhaustive]</div>{declaration}'
                self.assertEqual(breaks(item(marked), item(marked, member)), "")

    def test_growth_of_a_variant(self) -> None:
        """A variant is exhaustive even where its enum is not."""

        def enum(*names: str) -> str:
            variant = heading("variant.A", "A") + fields(*names, owner="variant.A.field")
            return item("#[non_exhaustive]pub enum Man { A { } }", section("variants", variant))

        self.assertIn("Man::A::b: field", breaks(enum("a"), enum("a", "b")))

    def test_snapshot(self) -> None:
        """Updating mends a stale snapshot, but not a break."""
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write(folder, item())
            (folder / "released.txt").write_text("board: mod\n")
            (folder / "current.txt").write_text("board: mod\n")
            self.assertIn("+ board::Man: struct", check_api.check(folder, folder, update=False))
            self.assertEqual(check_api.check(folder, folder, update=True), [])
            self.assertEqual(check_api.check(folder, folder, update=False), [])
            (folder / "released.txt").write_text("gone: mod\n")
            self.assertIn("gone: mod", check_api.check(folder, folder, update=True)[0])
