//! What these tests need to be told about each problem's code.

/// How the steps that mark a line of the C compare with the times that it runs.
#[derive(Clone, Copy, Debug)]
pub enum Rule {
    /// One step each time. This holds for every line that is not in [`EXCEPTIONS`].
    Each,
    /// One step for the call, and one for its return.
    Twice,
    /// One step each time that it takes one of its branches.
    Branch,
    /// One step each time that its first condition is tested. gcov counts the second as a run too.
    Tested,
    /// One step for a whole loop.
    Loop,
}

/// The lines of the C that have another rule than [`Rule::Each`]. Each is given by how it starts,
/// either in the source or on the page.
pub const EXCEPTIONS: &[(&str, Rule)] = &[
    ("puts(find_operations", Rule::Twice),
    ("if (op ==", Rule::Branch),
    ("else if (op ==", Rule::Branch),
    ("? from", Rule::Branch),
    (": board[", Rule::Branch),
    ("if (step(", Rule::Tested),
    ("for (int row", Rule::Loop),
    ("for (int column", Rule::Loop),
    ("game.grid[", Rule::Loop),
    ("for (int r =", Rule::Loop),
    ("for (int c =", Rule::Loop),
    ("int on_grid", Rule::Loop),
    ("putchar(", Rule::Loop),
    ("for (int i = 0; i < moves", Rule::Loop),
    ("step(&game)", Rule::Loop),
    ("for (size_t i", Rule::Loop),
    ("sum +=", Rule::Loop),
    ("for (int x", Rule::Loop),
    ("for (int y", Rule::Loop),
    ("printf(\"%", Rule::Loop),
];

/// The pieces of shown code that no good input runs, such as declarations. Each is given by how its
/// first line starts and how its last line ends. An empty end means that it is one line.
pub const NEVER_RUN: &[(&str, &str)] = &[
    ("//", ""),
    ("#[", "]"),
    ("impl ", "{"),
    ("pub fn ", "{"),
    ("pub(crate) fn ", "{"),
    ("fn ", "{"),
    ("pub struct ", "}"),
    ("_ => Self::Straight", ","),
    ("static const ", ";"),
    ("static ", ")"),
    ("void dice(", ")"),
    ("int main(", ")"),
    ("int centre[3][3], moves;", ""),
    ("enum {", ";"),
    ("char *find_operations(", ")"),
    ("struct move {", "};"),
    ("int index;", ""),
    ("long long next;", ""),
    ("char operations[", ";"),
    ("default:        return", ";"),
];

/// Parts of a line of the C and of the Rust that do the same. A step marks both or neither.
pub const MATCHING_PARTS: &[(&str, &str)] = &[
    // dice_map
    ("= {0, NONE}", "Player::default"),
    ("i < DICE", "for die in"),
    ("player = step", "player = step"),
    ("int reached", "let reached"),
    ("== SKIP", "Some(Square::Skip)"),
    ("{player.index, NONE}", "index: player.index"),
    ("reached >= last", "reached >= last"),
    ("{last, NONE}", "index: last"),
    ("case BACK", "Square::Back"),
    ("case BONUS", "Square::Bonus"),
    ("default:    index", "Square::Plain"),
    // die_tipping
    ("read_centre", "read_centre"),
    ("read_command", "read_command"),
    ("continue", "Command::Other"),
    ("step(&game)", "game.step"),
    ("view(&game", "game.view"),
    (".position = {MIDDLE", "row: MIDDLE"),
    ("[column] = 1", "let mut grid"),
    ("centre[r]", "centre[r]"),
    ("int sum", "let sum"),
    ("] = value", "] = value"),
    ("after(game", ".after(turn)"),
    ("tip(&game", "die.tip"),
    ("case 1", "1 | 6"),
    ("case 2", "2 =>"),
    ("case 3", "3 | 4"),
    ("case 5", "5 =>"),
    ("int old_up", "let old_up"),
    ("7 - old_up", "7 - old_up"),
    ("position.row =", "row: (self"),
    ("for (int r =", "for r in"),
    ("int on_grid", "let on_grid"),
    ("putchar(on_grid", "from(symbol)"),
    ("putchar('", "push('"),
    // find_operations
    ("memset", ".repeat("),
    ("puts(", "= find_operations("),
    ("sum +=", "sum +="),
    ("limit(arr, arr_len", "limit(arr, expected"),
    ("cursor == arr_len", "cursor >= arr.len"),
    ("current == expected", "current == i64"),
    ("op++", "for operator in Operator"),
    ("if (step(", "= step(current"),
    ("cursor + 1", "cursor + 1"),
    ("return true", "return true"),
    ("current + number", "checked_add"),
    ("current - number", "checked_sub"),
    ("number == 0", "checked_mul"),
    // hundred_game
    ("[9].text", "[9].text"),
    ("START, 0", "START, 0"),
    ("finished ", "finished in"),
    ("== FINISH", "== FINISH"),
    ("return made", "Ok(made)"),
    ("roll_die", "roll_die"),
    ("this.to", "this.to"),
    ("print_move", "\"Move {}"),
    ("PLAIN, from", "kind: None"),
    ("block *b", "let block"),
    ("? from", "Penalty => from"),
    ("b->jump_x", "block.jump_x"),
    ("Player 1 wins", "Player 1 wins"),
    ("Player 2 wins", "Player 2 wins"),
    ("Draw", "Draw"),
];

/// The same for whole lines, which are parts of others too.
pub const MATCHING_LINES: &[(&str, &str)] = &[
    ("*output = player.index;", "player.index"),
    ("return sum;", "sum"),
    ("return false;", "false"),
];
