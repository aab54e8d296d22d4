//! The worker's program, and the two ways to ask it. Dense and natural messages, passphrases, repairs
//! and large files are its work, so their code and tables stay out of the first load. What could
//! hold up a key press runs in the worker; what cannot may run in a copy inside the page.

pub(super) mod client;
pub(super) mod in_page;
pub(super) mod jobs;
pub(super) mod protocol;
