//! The lines of a board as SVG: a grid, play on the points, a river and palaces.

use super::{
    Lines,
    scene::{Ground, Place},
};
use crate::board::Size;

const LINE_INK: &str = "#303030";

/// The line through two neighbouring points is left out at a hole, and in the river but for its banks' ends.
fn through_points(ground: &Ground, (files, ranks): Place) -> String {
    let is_there = |(column, row): Place| {
        column < files && row < ranks && !ground.holes.contains(&(column, row))
    };
    let mut path = String::new();
    for (column, row) in (0..ranks)
        .flat_map(|row| (0..files).map(move |column| (column, row)))
        .filter(|&place| is_there(place))
    {
        let start = format!("M{} {}", column * 100 + 50, row * 100 + 50);
        let is_wet = ground.river && row + 1 == ranks / 2 && (1..files - 1).contains(&column);
        path += &if is_there((column + 1, row)) { format!("{start}h100") } else { String::new() };
        path += &if is_there((column, row + 1)) && !is_wet {
            format!("{start}v100")
        } else {
            String::new()
        };
    }
    path
}

fn stroked(path: &str, width: u8) -> String {
    match path {
        "" => String::new(),
        _ => format!(
            r#"<path d="{path}" fill="none" stroke="{LINE_INK}" stroke-width="{width}" stroke-linecap="square"/>"#
        ),
    }
}

pub(super) fn write(ground: &Ground, size: Size) -> String {
    let (files, ranks) = (i32::from(size.files()), i32::from(size.ranks()));
    let (width, height, on_points) = (files * 100, ranks * 100, ground.lines == Lines::Points);
    let mut thin = match ground.lines {
        Lines::Points => through_points(ground, (files, ranks)),
        Lines::Grid => {
            let upright =
                (0..=files).map(|file| format!("M{} 0v{height}", (file * 100).clamp(1, width - 1)));
            upright
                .chain(
                    (0..=ranks)
                        .map(|rank| format!("M0 {}h{width}", (rank * 100).clamp(1, height - 1))),
                )
                .collect()
        }
        Lines::Chequered => String::new(),
    };
    let mut thick = if ground.river && !on_points {
        format!("M4 {}h{}", height / 2, width - 8)
    } else {
        String::new()
    };
    if ground.palaces && files >= 3 && ranks >= 3 {
        // Three files wide, or four where there is no middle file.
        let (left, wide) = ((files - 3) / 2 * 100, (4 - files % 2) * 100);
        for top in [0, height - 300] {
            if on_points {
                thin += &format!(
                    "M{} {}l{across} 200m0-200l-{across} 200",
                    left + 50,
                    top + 50,
                    across = wide - 100
                );
            } else {
                thick += &format!(
                    "M{} {}h{across}v292h-{across}z",
                    left + 4,
                    top + 4,
                    across = wide - 8
                );
            }
        }
    }
    stroked(&thin, 3) + &stroked(&thick, 7)
}

/// On the points a piece is a disc, which hides the lines under it.
pub(super) fn disc(ground: &Ground, (column, row): Place) -> String {
    let (x, y) = (column * 100 + 50, row * 100 + 50);
    format!(
        r#"<circle cx="{x}" cy="{y}" r="47" fill="{}" stroke="{LINE_INK}" stroke-width="2.5"/>"#,
        ground.light.pale()
    )
}
