//! Resolves an SVG's style sheets and `style` attributes into plain properties.

use roxmltree::{Document, Node};
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};

/// Matching costs rules times elements, and more for each combinator.
const MOST_RULES: usize = 500;

struct Element<'a, 'input>(Node<'a, 'input>);

/// Only simple selectors match: drawing programs write no others, and nested ones can take exponential time.
impl simplecss::Element for Element<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        None
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        None
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, _class: PseudoClass<'_>) -> bool {
        false
    }
}

pub(super) struct Styles<'a>(StyleSheet<'a>);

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
        Ok(Styles(sheet))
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
        let rules = self.0.rules.iter().filter(|rule| rule.selector.matches(&Element(node)));
        let inline = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
        let declarations = rules.flat_map(|rule| rule.declarations.iter().copied()).chain(inline);
        attributes
            .chain(declarations.map(|declaration| (declaration.name, declaration.value)))
            .collect()
    }
}
