//! Puzzles as they are handed out: checked to have a solution, and sealed stage by stage.
//!
//! ```
//! use chesscode::{link::Link, message::{self, Reader, Scheme}, trail::{self, Player}};
//!
//! let mut stage = Link::new(message::encode("Under the stone", Scheme::Dense, None)?, Default::default());
//! stage.brief.answers = "4711".to_owned();
//! let fragment = trail::seal(&trail::prove(&stage, Reader::new(None))?, "")?;
//!
//! let mut player = Player::new(&fragment, &[], Reader::new(None))?;
//! assert!(!player.answer("Under the stone")? && player.answer("47 11")?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod lock_v1;
mod player;
mod prove;
mod sealed_v1;
mod stage;

pub use player::{Obstacle, Player};
pub use prove::{Flaw, exercises, prove};
pub use sealed_v1::{find, seal};
pub use stage::Stage;
