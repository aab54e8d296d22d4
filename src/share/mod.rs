//! Work that leaves the page: links, stored work, and the file of saved diagrams.
//!
//! All three are version 1 of one form, a query that extends the image query. None holds the
//! text of a message or a passphrase.

mod link;
pub(crate) mod snippets;
mod stored;

pub(crate) use link::Work;
pub(crate) use stored::{Saved, Settings, Stored};
