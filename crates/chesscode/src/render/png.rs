//! PNG output, through resvg.

use std::sync::{Arc, LazyLock};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Tree, fontdb},
};

use super::{Image, RenderError, stamps};

/// The machine's fonts. Finding them takes a while, so only an image with text does it.
static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let families: Vec<String> =
        fonts.faces().filter_map(|face| Some(face.families.first()?.0.clone())).collect();
    let usual = ["Arial", "Helvetica", "Liberation Sans", "DejaVu Sans", "Noto Sans"];
    let family = usual
        .iter()
        .find_map(|&name| families.iter().find(|family| *family == name))
        .or(families.first());
    if let Some(family) = family {
        fonts.set_sans_serif_family(family);
    }
    Arc::new(fonts)
});

fn fail(cause: &dyn ToString) -> RenderError {
    RenderError::Raster(cause.to_string())
}

impl Image {
    /// Rasterises the image, anti-aliased: red, green, blue and alpha, row by row from the top.
    ///
    /// # Errors
    ///
    /// If it has a caption, and this machine has no font.
    pub fn pixels(&self) -> Result<Vec<u8>, RenderError> {
        let mut options = Options::default();
        if self.svg.contains("<text") {
            if FONTS.is_empty() {
                return Err(fail(
                    &"a caption or a label needs a font, and none is installed; ask for SVG",
                ));
            }
            options.fontdb = Arc::clone(&FONTS);
        }
        let draw = |svg: &str, pixmap: &mut Pixmap| {
            Tree::from_str(svg, &options)
                .map(|tree| resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut()))
        };
        let mut pixmap =
            Pixmap::new(self.width, self.height).ok_or_else(|| fail(&"the image has no area"))?;
        let is_unscaled = self.svg.contains(&format!(
            r#"width="{0}" height="{1}" viewBox="0 0 {0} {1}">"#,
            self.width, self.height
        ));
        if !is_unscaled
            || stamps::board(&self.svg, &mut pixmap, &|svg, pixmap| draw(svg, pixmap).ok())
                .is_none()
        {
            pixmap.data_mut().fill(0);
            draw(&self.svg, &mut pixmap).map_err(|error| fail(&error))?;
        }
        Ok(pixmap.take_demultiplied())
    }

    /// The image as a PNG file.
    ///
    /// # Errors
    ///
    /// As [`Image::pixels`].
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        // tiny-skia's own encoder copies the pixels and packs them slowly; a service can afford neither.
        let pixels = self.pixels()?;
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        // Most rows of a board repeat the one above, so trying other filters gains little.
        encoder.set_filter(png::Filter::Up);
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&pixels).and(writer.finish()));
        written.map_err(|error| fail(&error))?;
        self.stamp_size(&mut bytes);
        Ok(bytes)
    }
}
