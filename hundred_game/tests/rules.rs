//! Properties of the board and the parser.

use common::Reader;
use hundred_game::{Block, Kind, build_board, dice};
use test_support::{Program, arbitrary_inputs};

#[test]
fn the_handouts_example_block() {
    let (text, kind) = ("M {11}".to_owned(), Kind::Stairs);
    let block = Block { text, data: 7, kind, pos_x: 9, pos_y: 3, jump_x: 8, jump_y: 0 };
    assert_eq!(build_board()[9][3], block);
}

#[test]
fn blocks_know_their_place_and_jumps_end_on_plain_squares() {
    let board = build_board();
    for (index, block) in board.as_flattened().iter().enumerate() {
        assert_eq!((block.pos_x, block.pos_y), (index / 10, index % 10));
        let target = &board[block.jump_x][block.jump_y];
        match block.kind {
            Kind::Plain | Kind::Penalty => assert_eq!(target, block),
            _ => assert_eq!(target.kind, Kind::Plain),
        }
    }
}

#[test]
fn the_cases_play_every_special_square() {
    let cases = Program::at("hundred_game").cases();
    for block in build_board().as_flattened().iter().filter(|block| block.kind != Kind::Plain) {
        let landing = format!("-> {} ->", block.data);
        assert!(cases.iter().any(|(_, _, output)| output.contains(&landing)), "{landing}");
    }
}

#[test]
fn a_seed_gives_the_rolls_of_split_mix_64() {
    let rolls: Vec<u8> = dice::seeded(42).take(20).map(Result::unwrap).collect();
    assert_eq!(rolls, [2, 2, 1, 1, 5, 1, 2, 3, 2, 3, 6, 5, 3, 2, 3, 3, 6, 4, 4, 1]);
}

#[test]
fn arbitrary_bytes_give_rolls_or_an_error() {
    for bytes in arbitrary_inputs("{1, 2, 3}\n4 5 6") {
        match dice::listed(Reader::new(&bytes[..])).collect::<Result<Vec<_>, _>>() {
            Ok(rolls) => assert!(rolls.iter().all(|roll| (1..=6).contains(roll))),
            Err(error) => assert!(error.to_string().starts_with("line "), "{error}"),
        }
    }
}
