//! `starter/board.svg` is drawn here from the real board, so the two cannot differ.

use std::fs;
use std::path::Path;

use hundred_game::{Block, Board, Kind, build_board};

/// The width and height of a square.
const SIDE: usize = 68;

/// The picture brings its own background, so it reads on a light page and a dark one.
const HEAD: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="700" height="700" viewBox="-10 -10 700 700" font-family="sans-serif" font-size="13">
<title>The board of the 100 game, with its snakes and stairs</title>
<rect x="-10" y="-10" width="700" height="700" rx="8" fill="#fffdf7"/>"##;

fn square(block: &Block) -> String {
    let fill = match block.kind {
        Kind::Plain => "none",
        Kind::Snake => "#fbdcd5",
        Kind::Stairs => "#d6e7fa",
        Kind::Boost => "#d3efd0",
        Kind::Trap => "#fde9a8",
        Kind::Penalty => "#e3dcee",
    };
    let (x, y) = (block.pos_y * SIDE, block.pos_x * SIDE);
    format!(
        r##"<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" fill="{fill}" stroke="#b9b4a6"/>"##
    )
}

/// The square's number at its top left, and what it does at its bottom.
fn labels(block: &Block) -> String {
    let (x, y) = (block.pos_y * SIDE + 4, block.pos_x * SIDE + 15);
    let number = format!(r#"<text x="{x}" y="{y}">{}</text>"#, block.data);
    let effect = match block.kind {
        Kind::Plain if !block.text.contains('(') => return number,
        Kind::Plain => block.text.split(['(', ')']).nth(1).unwrap(),
        Kind::Snake | Kind::Stairs => &block.text,
        Kind::Boost => "B: +5",
        Kind::Trap => "T: −5",
        Kind::Penalty => "P: undo",
    };
    format!(r#"{number}<text x="{x}" y="{}" font-weight="bold">{effect}</text>"#, y + SIDE - 20)
}

/// A snake has its head where the jump begins. Stairs have their foot there.
fn jump(block: &Block) -> Option<String> {
    let middle = |index: usize| (index * SIDE + SIDE / 2) as f64;
    let (x, y) = (middle(block.pos_y), middle(block.pos_x));
    let (right, down) = (middle(block.jump_y) - x, middle(block.jump_x) - y);
    let (length, angle) = (right.hypot(down), down.atan2(right).to_degrees());
    // Each shape is drawn from 0 to the right, and then turned into its place.
    let shape = match block.kind {
        Kind::Snake => {
            let bends = (length / 36.0).round();
            let bend = length / bends;
            let body = format!(" t{bend:.1} 0").repeat(bends as usize - 1);
            format!(
                r##"<path d="M0 0 q{:.1} 13 {bend:.1} 0{body}" fill="none" stroke="#d1492e" stroke-width="6" stroke-linecap="round"/><ellipse rx="12" ry="9" fill="#d1492e"/><path d="M-12 0h-5l-4-3m4 3l-4 3" fill="none" stroke="#d1492e" stroke-width="1.5"/><path d="M-4-4h.1m0 8h.1" stroke="#fff" stroke-width="4" stroke-linecap="round"/>"##,
                bend / 2.0
            )
        }
        Kind::Stairs => format!(
            r##"<path d="M0-7h{length:.0}M0 7h{length:.0}" stroke="#2d6cb5" stroke-width="3"/><path d="M5 0H{length:.0}" stroke="#2d6cb5" stroke-width="14" stroke-dasharray="2.5 9"/>"##
        ),
        _ => return None,
    };
    Some(format!(
        r#"<g opacity=".7" transform="translate({x} {y}) rotate({angle:.1})">{shape}</g>"#
    ))
}

fn draw(board: &Board) -> String {
    let blocks = board.as_flattened();
    let mut lines = vec![HEAD.to_owned()];
    lines.extend(blocks.iter().map(square));
    lines.extend(blocks.iter().filter_map(jump));
    lines.push(
        r##"<g fill="#222" stroke="#fffdf7" stroke-width="3" stroke-linejoin="round" paint-order="stroke">"##.into(),
    );
    lines.extend(blocks.iter().map(labels));
    lines.join("\n") + "\n</g>\n</svg>\n"
}

#[test]
fn the_picture_shows_the_board() {
    let (picture, fresh) = (draw(&build_board()), env!("CARGO_TARGET_TMPDIR"));
    let fresh = Path::new(fresh).join("board.svg");
    fs::write(&fresh, &picture).unwrap();
    assert!(
        include_str!("../starter/board.svg") == picture,
        "hundred_game/starter/board.svg is not the board. Look at {}, and copy it there.",
        fresh.display()
    );
}
