//! Resolves an SVG's style sheets and `style` attributes into plain properties.

use std::cell::Cell;

use roxmltree::{Document, Node};
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};

/// Matching costs rules times elements, and more for each combinator.
const MOST_RULES: usize = 500;

/// Nested selectors can take exponential time, so a file has this many steps to other elements.
const MOST_STEPS: u32 = 2_000_000;

/// An element, and the steps that are left.
struct Element<'a, 'input>(Node<'a, 'input>, &'a Cell<u32>);

impl<'a, 'input> Element<'a, 'input> {
    fn step(&self, to: Option<Node<'a, 'input>>) -> Option<Self> {
        self.1.set(self.1.get().checked_sub(1)?);
        Some(Element(to?, self.1))
    }
}

impl simplecss::Element for Element<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.step(self.0.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.step(self.0.prev_sibling_element())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.0.prev_sibling_element().is_none()
    }
}

pub(super) struct Styles<'a>(StyleSheet<'a>, Cell<u32>);

impl<'a> Styles<'a> {
    pub fn of(document: &'a Document) -> Result<Styles<'a>, String> {
        let mut sheet = StyleSheet::new();
        let sheets = document.descendants().filter(|node| node.tag_name().name() == "style");
        for text in sheets.filter_map(|node| node.text()) {
            // Each selector of a list gets its own copy of the declarations.
            if text.matches([',', '{', ';']).count() + sheet.rules.len() > 4 * MOST_RULES {
                return Err("its style sheet is too large".to_owned());
            }
            sheet.parse_more(text);
        }
        if sheet.rules.len() > MOST_RULES {
            return Err("its style sheet is too large".to_owned());
        }
        Ok(Styles(sheet, Cell::new(MOST_STEPS)))
    }

    /// Whether some selectors went unmatched for want of steps.
    pub fn is_exhausted(&self) -> bool {
        self.1.get() == 0
    }

    /// An element's attributes, then its properties from the sheets, then those of its `style`. Later ones win.
    pub fn properties(&self, node: Node<'a, '_>) -> Vec<(&'a str, &'a str)> {
        let is_plain = |attribute: &roxmltree::Attribute| {
            attribute.namespace().is_none() || attribute.name() == "href"
        };
        let attributes = node
            .attributes()
            .filter(is_plain)
            .map(|attribute| (attribute.name(), attribute.value()));
        let rules =
            self.0.rules.iter().filter(|rule| rule.selector.matches(&Element(node, &self.1)));
        let inline = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
        let declarations = rules.flat_map(|rule| rule.declarations.iter().copied()).chain(inline);
        attributes
            .chain(declarations.map(|declaration| (declaration.name, declaration.value)))
            .collect()
    }
}
