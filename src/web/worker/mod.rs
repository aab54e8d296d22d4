//! The worker. Dense and natural messages, passphrases, repairs and large files are its work, so
//! none of them can hold up a key press, and their code and tables stay out of the first load.

pub(super) mod client;
pub(super) mod in_page;
pub(super) mod jobs;
pub(super) mod protocol;
