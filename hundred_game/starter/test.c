/* Tests for HW08part1.c, a step at a time. They stop at the first wrong call.
 *
 *     cc test.c -o test -lm
 *     ./test
 */
#define T_YOUR_FILE "HW08part1.c"
#include "testing.h"

static void T_structure(void)
{
    T_rule = "a block has the seven fields that the handout names";
    T_block_has("text, data, type, pos_x, pos_y, jump_x, jump_y");
}

/* T_position(square, its row and column) */
static void T_positions(void)
{
    T_rule = "the bottom row runs from 1 at the right to 10 at the left";
    T_position(7, "x 9, y 3");
    T_position(1, "x 9, y 9");
    T_position(10, "x 9, y 0");
    T_rule = "the squares go up in a zigzag, so 11 is above 10";
    T_position(11, "x 8, y 0");
    T_position(20, "x 8, y 9");
    T_position(21, "x 7, y 9");
    T_position(55, "x 4, y 4");
    T_position(66, "x 3, y 4");
    T_rule = "the top row runs from 91 at the left to 100 at the right";
    T_position(91, "x 0, y 0");
    T_position(100, "x 0, y 9");
}

/* T_text_of(square, its text)
 * T_fields_of(square, its other fields) */
static void T_blocks(void)
{
    T_rule = "stairs show M and a snake shows S, with the square to go to";
    T_text_of(7, "M {11}");
    T_text_of(25, "S {12}");
    T_rule = "a boost shows B, a trap T and a penalty P";
    T_text_of(29, "B");
    T_text_of(40, "T");
    T_text_of(13, "P");
    T_rule = "a plain square shows its number, and the two ends a word too";
    T_text_of(2, "2");
    T_text_of(97, "97");
    T_text_of(1, "1 (Start)");
    T_text_of(100, "100 (Finish)");
    T_rule = "a block has its kind, its place, and the place it sends to";
    T_fields_of(7, "type STAIRS, pos 9 3, jump 8 0");
    T_fields_of(25, "type SNAKE, pos 7 5, jump 8 1");
    T_fields_of(29, "type BOOST, pos 7 1, jump 6 3");
    T_fields_of(40, "type TRAP, pos 6 9, jump 6 4");
    T_rule = "a block with no jump has its own row and column as its jump";
    T_fields_of(13, "type PENALTY, pos 8 2, jump 8 2");
    T_fields_of(2, "type PLAIN, pos 9 8, jump 9 8");
    T_fields_of(1, "type PLAIN, pos 9 9, jump 9 9");
    T_fields_of(100, "type PLAIN, pos 0 9, jump 0 9");
}

/* T_move(square, roll, what step gives) */
static void T_squares(void)
{
    T_rule = "the player goes as many squares forward as the die shows";
    T_move(1, 3, "landed 4, type PLAIN, to 4");
    T_rule = "on M {n}, the player goes up to square n";
    T_move(1, 6, "landed 7, type STAIRS, to 11");
    T_rule = "on S {n}, the player goes down to square n";
    T_move(23, 2, "landed 25, type SNAKE, to 12");
    T_move(96, 3, "landed 99, type SNAKE, to 56");
    T_rule = "on B, the player goes five squares forward";
    T_move(28, 1, "landed 29, type BOOST, to 34");
    T_rule = "on T, the player goes five squares back";
    T_move(35, 5, "landed 40, type TRAP, to 35");
    T_move(37, 3, "landed 40, type TRAP, to 35");
    T_rule = "on P, the player goes back to where this move began";
    T_move(11, 2, "landed 13, type PENALTY, to 11");
    T_rule = "a player who lands on exactly 100 has finished";
    T_move(96, 4, "landed 100, type PLAIN, to 100");
    T_rule = "a roll past 100 leaves the player where they were";
    T_move(96, 5, "landed 101, type PLAIN, to 96");
    T_move(97, 6, "landed 103, type PLAIN, to 97");
}

/* T_ends(square, the rolls that lead from there to 100) */
static void T_recursive(void)
{
    T_rule = "the game ends when the player lands on exactly 100";
    T_ends(94, "6");
    T_ends(94, "2 4");
    T_ends(96, "5 4");
    T_ends(1, "6 6 4 5 5 2 6");
    T_rule = "one game is played by a function that calls itself";
    T_game_calls_itself(88, "3 4 5");
}

/* T_order_of(square, rolls, the order in which the moves are printed)
 * These games meet only plain squares. */
static void T_order(void)
{
    T_rule = "each move is printed once";
    T_order_of(95, "5", "move 1");
    T_rule = "the moves are printed last to first";
    T_order_of(91, "4 5", "move 2, move 1");
    T_order_of(88, "3 4 5", "move 3, move 2, move 1");
}

/* T_count_of(square, rolls, what play_single returns) */
static void T_count(void)
{
    T_rule = "it returns how many moves the whole game had";
    T_count_of(94, "6", "1");
    T_count_of(94, "2 4", "2");
    T_count_of(1, "6 6 4 5 5 2 6", "7");
    T_rule = "every roll counts as a move, also a penalty or an overshoot";
    T_count_of(96, "5 6 4", "3");
    T_count_of(83, "2 6 6", "3");
}

/* T_duel(player 1's rolls, player 2's rolls, result) */
static void T_winner(void)
{
    const char *seven = "6 6 4 5 5 2 6";
    const char *eight = "6 6 4 5 5 2 2 4";

    T_rule = "two separate games, and the player with fewer moves wins";
    T_duel(seven, eight, "player 1 wins");
    T_duel(eight, seven, "player 2 wins");
    T_rule = "equal counts are a draw";
    T_duel(eight, eight, "a draw");
}

int main(int argc, char *argv[])
{
    T_begin(argc, argv);
    T_run("1", "struct block", T_structure);
    T_run("2a", "position", T_positions);
    T_run("2b", "make_block", T_blocks);
    T_run("3", "step", T_squares);
    T_run("4", "play_single: recursive", T_recursive);
    T_run("5", "play_single: order", T_order);
    T_run("6", "play_single: count", T_count);
    T_run("7", "play_duel", T_winner);
    T_end("- The printed board, and any lines in your own words. Compare what your program\n"
          "  prints with the task in README.md.\n");
}
