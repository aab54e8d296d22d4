//! The page's worker, which does whatever could hold up a key press.

fn main() {
    chesscode::web::start_worker();
}
