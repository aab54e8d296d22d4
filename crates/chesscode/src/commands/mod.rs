//! What the command and the npm package share: text in, and lines and remarks out. It is not stable.

mod content;
mod convert;
mod decode;
mod draw;
mod encode;
pub(crate) mod moment;
mod remarks;

pub use content::Content;
pub use convert::{AnyNotation, Conversion, Converted, Output};
pub use decode::{Decoder, Payload, Pile};
pub use draw::{Drawing, restyled};
pub use encode::Encoding;
pub use moment::Moment;
pub use remarks::{Remark, Remarks};

/// Gives the models, that of moves among them. It is called only for work that needs that one.
pub type Supply = fn() -> crate::Models;
