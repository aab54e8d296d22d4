//! PDF output, through krilla.

use std::sync::{Arc, LazyLock};

use krilla::{Document, geom::Size, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg::{Options, Tree, fontdb};

use super::{Image, RenderError};

/// DejaVu Sans, for whose widths text is broken into lines, and the machine's fonts for other scripts.
static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    for face in [dejavu::sans::regular(), dejavu::sans::bold()] {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(face)));
    }
    fonts.load_system_fonts();
    // Last, since loading takes over the machine's choice, which may name a font that it lacks.
    fonts.set_sans_serif_family("DejaVu Sans");
    Arc::new(fonts)
});

/// A PDF with each image as a page, in vectors and real text. An image without a printed size has
/// 96 pixels to the inch.
///
/// # Errors
///
/// If a font cannot be embedded.
pub fn pdf(images: &[Image]) -> Result<Vec<u8>, RenderError> {
    let (mut document, mut options) = (Document::new(), Options::default());
    for image in images {
        if image.svg.contains("<text") {
            options.fontdb = Arc::clone(&FONTS);
        }
        let tree = Tree::from_str(&image.svg, &options)
            .map_err(|error| RenderError::Pdf(error.to_string()))?;
        let points = |pixels: u32| {
            pixels as f32 * image.pixels_per_metre.map_or(0.75, |density| 2835.0 / density as f32)
        };
        let size = Size::from_wh(points(image.width), points(image.height));
        let size = size.ok_or_else(|| RenderError::Pdf("the image has no area".to_owned()))?;
        let mut page = document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        surface.draw_svg(&tree, size, SvgSettings::default());
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|error| RenderError::Pdf(format!("{error:?}")))
}
