//! The page.

fn main() {
    chesscode::web::start_page();
}
