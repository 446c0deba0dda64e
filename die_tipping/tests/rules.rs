//! Properties of the rules and the parser.

use common::Reader;
use die_tipping::fast::Tables;
use die_tipping::input::{Command, read_centre, read_command};
use die_tipping::{Die, Game, Heading};
use fastrand::Rng;
use test_support::arbitrary_inputs;

#[test]
fn tipped_south_the_die_has_two_up() {
    let mut die = Die::START;
    die.tip(Heading::South);
    assert_eq!(die, Die { up: 2, sides: [6, 4, 1, 3] });
}

#[test]
fn four_tips_one_way_restore_the_die_and_fewer_do_not() {
    let (mut rng, mut die) = (Rng::with_seed(1), Die::START);
    for _ in 0..1000 {
        die.tip(rng.choice(Heading::ALL).unwrap());
        let (before, heading) = (die, rng.choice(Heading::ALL).unwrap());
        for tips in 1..=4 {
            die.tip(heading);
            assert_eq!(die == before, tips == 4);
        }
    }
}

#[test]
fn the_tables_make_the_same_moves_as_step() {
    let (mut rng, tables) = (Rng::with_seed(2), Tables::default());
    for _ in 0..100 {
        let mut stepped = Game::new([(); 3].map(|()| [(); 3].map(|()| rng.u8(1..=6))));
        let mut looked_up = stepped.clone();
        for count in 0..=100 {
            for _ in 0..count {
                stepped.step();
            }
            tables.make_moves(&mut looked_up, count);
            assert_eq!(looked_up, stepped);
        }
    }
}

#[test]
fn arbitrary_bytes_give_valid_values_or_an_error() {
    for bytes in arbitrary_inputs("1 3 5\n{1,6,5}\n115\n1 100 abc 3") {
        let mut reader = Reader::new(&bytes[..]);
        match read_centre(&mut reader) {
            Ok(centre) => assert!(centre.as_flattened().iter().all(|v| (1..=6).contains(v))),
            Err(error) => assert!(error.to_string().starts_with("line "), "{error}"),
        }
        loop {
            match read_command(&mut reader).unwrap() {
                Command::Moves(moves) => assert!((1..=100).contains(&moves)),
                Command::Other(word) => assert!(word.len() < 40),
                Command::Stop => break,
            }
        }
    }
}
