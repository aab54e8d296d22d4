//! Strokes in a box of 24.

pub const UNDO: &str = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
pub const REDO: &str = "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3";
pub const FLIP: &str = "M8 20V4M4 8l4-4 4 4m4-4v16m-4-4 4 4 4-4";
pub const MOVE: &str = "M6 3v16l4.5-4 2.8 6 2.7-1.3-2.8-5.7H19z";
pub const PLAY: &str = "M7 21h12c0-9-1-15-8-17l-1 3-5 5 1 2 3-1 3-1c0 4-5 5-5 9z";
pub const HELP: &str = "M9 9a3 3 0 1 1 5 2.3c-1.2 .9-2 1.5-2 3m0 3.7v.1";
pub const ERASE: &str = "m13 4 7 7-9 9H7l-4-4v-2zM8 9l7 7m-4 4h9";
pub const ARROW: &str = "M5 19 19 5m-9 0h9v9";
pub const COPY: &str = "M9 9h11v11H9zM5 15H4V4h11v1";
pub const CLOSE: &str = "m6 6 12 12m0-12L6 18";
pub const PLUS: &str = "M12 5v14M5 12h14";
pub const UP: &str = "m5 15 7-7 7 7";
pub const DOWN: &str = "m5 9 7 7 7-7";
pub const EDIT: &str = "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4";
pub const MINUS: &str = "M5 12h14";

pub const FIRST: &str = "M6 5v14m12-14-8 7 8 7";
pub const BACK: &str = "m15 5-7 7 7 7";
pub const FORWARD: &str = "m9 5 7 7-7 7";
pub const LAST: &str = "M18 5v14M6 5l8 7-8 7";
