//! Every model of a mistake, with a program that it must name and a near miss that it must not.

use crate::class::check_models;

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn dice_map() {
    let end = "if (at >= last) { at = last; break; }";
    let one = "if (square == 1) i++;";
    let two = "if (square == 2) at = at < 2 ? 0 : at - 2;";
    let three = "if (square == 3) at++;";
    check_models("dice_map", "map_len % 2", &[
        ("*output = at;", "*output += at;", "walk", "adds to what *output held"),
        ("*output = at;", "output = &at;", "walk", "always answers 0, or never stores"),
        ("    at = 0;", "at = 1;", "walk", "counts the squares from 1"),
        ("at += dice_val[i];", "if (i == 4) break; at += dice_val[i];", "walk", "uses only four"),
        (end, "if (at >= last) { at = map_len; break; }", "end", "ends at map_len"),
        (end, "if (at >= last) break;", "end", "stops past the end"),
        ("square = map[at];", "square = 9;", "squares", "lets no square act"),
        (one, "", "squares", "throws no die away"),
        (one, "if (square == 1) break;", "squares", "ends the game on a 1"),
        (two, "if (square == 2) at--;", "squares", "goes back one square"),
        (two, "if (square == 2) at -= 2;", "squares", "lets a 2 lead below index 0"),
        (three, "", "squares", "does nothing on a 3"),
        (three, "if (square == 3 && ++at < last) goto act;", "squares", "lets the square after a 3 act"),
        (two, "if (square == 2) { at = at < 2 ? 0 : at - 2; if (at > 0 || map[0] != 2) goto act; }", "squares", "lets the square that a 2 leads to act"),
    ]);
    check_models("dice_map", "map[last] != 3", &[
        (end, "if (at > last) { at = last; break; }", "end", "lets the last square act"),
    ]);
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn die_tipping_moves() {
    let centre = "for (int i = 0; i < 9; i++) grid[4 + i / 3][4 + i % 3] = centre[i];";
    let start = "row = col = 5;";
    let die = "heading = 0, up = 1, north = 2, east = 4;";
    let add = "value = was + up > 6 ? was + up - 6 : was + up;";
    let turn = "heading = (heading + turn[value]) % 4;";
    let count = "while (moves--) move();";
    check_models("die_tipping", "centre[0] % 2", &[
        ("for (int i = 0; i < 121; i++) grid[i / 11][i % 11] = 1;", "", "moves", "fills the grid with zeros"),
        (centre, "for (int i = 0; i < 9; i++) grid[4 + i % 3][4 + i / 3] = centre[i];", "moves", "reads the centre with rows and columns swapped"),
        (centre, "for (int i = 0; i < 9; i++) grid[5 + i / 3][5 + i % 3] = centre[i];", "moves", "puts the centre at C's [5][5]"),
        (centre, "for (int i = 0; i < 9; i++) grid[3 + i / 3][3 + i % 3] = centre[i];", "moves", "puts the centre at C's [3][3]"),
        (centre, "", "moves", "loses the centre"),
        (start, "row = col = 6;", "moves", "starts one square down and right, at C's [6][6]"),
        (start, "row = col = 4;", "moves", "starts one square up and left"),
        (die, "heading = 1, up = 1, north = 2, east = 4;", "moves", "starts with the heading to the right"),
        (die, "heading = 2, up = 1, north = 2, east = 4;", "moves", "starts with the heading to the bottom"),
        ("way = heading;", "way = (4 - heading) % 4;", "moves", "swaps the die's left and right"),
        (die, "heading = 0, up = 1, north = 5, east = 4;", "moves", "swaps the faces towards the top and the bottom"),
        (add, "value = (was + up) % 6;", "moves", "takes the sum % 6, so"),
        (add, "value = was + up >= 6 ? was + up - 6 : was + up;", "moves", "takes 6 off a sum of exactly 6"),
        (add, "value = (was + up) % 6 + 1;", "moves", "takes the sum % 6 + 1"),
        ("grid[row][col] = value;", "", "moves", "never writes"),
        (turn, "heading = (heading + 4 - turn[value]) % 4;", "moves", "swaps clockwise and anticlockwise"),
        (turn, "heading = turn[value];", "moves", "turns from the top of the grid"),
        (turn, "heading = (heading + turn[was]) % 4;", "moves", "turns by the square's old value"),
        (count, "for (heading = 0; moves--;) move();", "moves", "forgets its heading"),
        ("way = heading;", "way = -1;", "moves", "moves the die without turning its faces"),
        ("way = heading;", "way = (heading + 2) % 4;", "moves", "tips the faces the wrong way round"),
        ("row += (heading == 2) - (heading == 0);", "row += (heading == 0) - (heading == 2);", "moves", "adds 1 to the row"),
        (count, "while (moves-- >= 0) move();", "moves", "makes one move too many"),
        (count, "while (--moves) move();", "moves", "makes one move too few"),
        (count, "while (move(), --moves) view();", "moves", "prints a view after every move"),
        (start, "row = col = 5, view();", "moves", "prints a view before the first command"),
        ("r = row + i / 3 - 1, c = col + i % 3 - 1;", "r = row + i % 3 - 1, c = col + i / 3 - 1;", "moves", "prints the view with rows and columns swapped"),
    ]);
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn die_tipping_edges_and_commands() {
    let off = "off = r < 0 || r > 10 || c < 0 || c > 10;";
    check_models("die_tipping", "col > 5", &[
        ("row = (row + 11) % 11, col = (col + 11) % 11;", "row -= (row > 10) - (row < 0), col -= (col > 10) - (col < 0);", "edges", "stops at the edge"),
        (off, "off = 0, r = (r + 11) % 11, c = (c + 11) % 11;", "edges", "wraps the view too"),
        (off, "off = r < 0 || r > 9 || c < 0 || c > 9;", "edges", "shows X for the last row"),
        (off, "off = r < 1 || r > 10 || c < 1 || c > 10;", "edges", "shows X for the first row"),
        (off, "off = r < 1 || r > 9 || c < 1 || c > 9;", "edges", "shows X for the outermost"),
    ]);
    check_models("die_tipping", "moved", &[
        ("if (moves == 0) break;", "if (moves == 0) { view(); break; }", "stop", "prints one more view at 0"),
        ("if (moves == 0) break;", "if (moves == 0) continue;", "stop", "ignores 0"),
        ("if (moves < 0 || moves > 100) continue;", "if (moves < 0) continue;", "other_input", "obeys numbers above 100"),
        ("if (*end) continue;", "if (*end || moves < 0 || moves > 100) break;", "other_input", "ends at any command"),
        ("if (*end) continue;", "if (*end) break;", "other_input", "ends at a command that is not a number"),
    ]);
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn find_operations() {
    let sign = "ops[cursor - 1] = SIGNS[i];";
    let base = "if (cursor == len) return current == target;";
    let deeper = "if (search(arr, target, ops, len, cursor + 1, next)) return 1;";
    let clear = "ops[cursor - 1] = ' ';";
    let call = "search(arr, expected_val, operations, arr_len, cursor, current);";
    let skip_if = |condition: &str| format!("if ({condition}) continue; {sign}");
    check_models("find_operations", "arr[len - 1] % 2", &[
        (deeper, &format!("{deeper} if (cursor > 1 && next == target) break;"), "solves", "tries no further operator"),
    ]);
    check_models("find_operations", "(arr[0] + arr[1]) % 2 == 0", &[
        (sign, &skip_if("i == 2"), "solves", "never tries *"),
        (sign, &skip_if("i == 1"), "solves", "never tries -"),
        (sign, &skip_if("!is_last && next < 0"), "solves", "gives up where a value on the way is negative"),
        (sign, &skip_if("!is_last && next == 0"), "solves", "gives up where a value on the way is 0"),
        (sign, &skip_if("next > target"), "solves", "gives up where a value on the way is above the target"),
        (sign, &skip_if("!is_last && next == target"), "solves", "gives up where it meets the target early"),
        (deeper, "if (search(arr, target, ops, len, cursor + 1, next)) return ops[len - 1 - cursor] = SIGNS[i];", "solves", "writes its operators last to first"),
        (base, "if (cursor == len - 1) return current == target && (ops[len - 2] = '+');", "no_solution solves", "leaves the last number out"),
        (sign, &format!("{sign} if (next == 0) next = arr[0];"), "no_solution solves", "mistakes a value of 0 for the first call"),
        (call, "for (int k = 1; k >= -1 && *operations == ' '; k--) search(arr, expected_val, operations, arr_len, cursor, k * current);", "no_solution", "puts an operator before the first"),
        (base, "if (cursor == len) { long long sum = 0, term = *arr; for (int k = 1; k < len; k++) if (ops[k - 1] == '*') term *= arr[k]; else sum += term, term = ops[k - 1] == '+' ? arr[k] : -arr[k]; return sum + term == target; }", "no_solution solves", "works * before"),
        (base, "if (cursor == len) { while (--len && !(ops[len - 1] == '*' && !arr[len])) target = ops[len - 1] == '+' ? target - arr[len] : ops[len - 1] == '-' ? target + arr[len] : target / arr[len]; return target == (len ? 0 : arr[0]); }", "no_solution solves", "undoes a * by dividing"),
        (sign, &format!("{sign} if (i == 1) next = -next;"), "no_solution solves", "swaps the two sides"),
        (clear, "", "no_solution", "leaves the last operators that it tried"),
        (base, "if (cursor == len || (cursor > 1 && current == target)) return current == target;", "no_solution solves", "stops as soon as it meets the target"),
    ]);
}

#[test]
#[ignore = "a long table"]
#[rustfmt::skip]
fn hundred_game() {
    let cell = "x = i / 10, y = i % 10;";
    let jump = "if (jump[to]) to = jump[to];";
    check_models("hundred_game", "i / 10 != 3", &[
        (cell, "x = 9 - i / 10, y = i % 10;", "board", "prints the rows bottom first"),
        (cell, "x = i / 10, y = 9 - i % 10;", "board", "prints every row backwards"),
        (cell, "x = i / 10, y = x % 2 ? 9 - i % 10 : i % 10;", "board", "prints every row in rising order"),
    ]);
    check_models("hundred_game", "({ static int rolls; ++rolls > 30; })", &[
        (jump, "if (jump[to]) to = to == 66 ? 80 : jump[to];", "squares", "sends the player to 80"),
        (jump, "if (jump[to] && letter[to] != 'T') to = jump[to];", "squares", "leaves the player there"),
        (jump, "if (jump[to]) to = to == 45 ? from : jump[to];", "squares", "puts the player back"),
        (jump, "if (jump[to]) rand(), to = jump[to];", "squares", "rolls the die one extra time there"),
        ("if (to > 100) to = from;", "if (to > 100) to = 100;", "squares", "ends the game there"),
    ]);
}
