//! From boards and games to all that can be said of their messages. Every front reads through here.
//!
//! ```
//! use chesscode::{Models, import, verdict::{Carriers, Query}};
//!
//! let mut carriers = Carriers::default();
//! for record in import::text("8/8/8/8/8/8/2K5/8", Models::NONE)?.into_records() {
//!     carriers.add(record.item.ok_or("no board")?, None, None)?;
//! }
//! let verdict = Query { scheme: None, key: None, models: Models::embedded() }.read(&carriers);
//! assert_eq!(verdict.messages[0].text, "A");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod carriers;
mod findings;
mod notes;
mod query;
mod trials;

pub use carriers::Carriers;
pub use findings::Verdict;
pub use query::Query;
pub use trials::Trial;
