/* Tests for die_tipping.c, a step at a time. They stop at the first wrong call.
 *
 *     cc test.c -o test -lm
 *     ./test
 */
#define T_YOUR_FILE "die_tipping.c"
#include "testing.h"

/* T_add(square, top face, answer) */
static void T_sums(void)
{
    T_rule = "add the die's top face to the square under it";
    T_add(1, 1, "2");
    T_add(3, 2, "5");
    T_rule = "subtract 6 only if the sum is above 6";
    T_add(2, 4, "6");
    T_add(5, 1, "6");
    T_rule = "if the sum is above 6, subtract 6";
    T_add(6, 1, "1");
    T_add(3, 5, "2");
    T_add(5, 6, "5");
    T_add(6, 6, "6");
}

/* T_turn(value, answer) */
static void T_turns(void)
{
    T_rule = "1 or 6: do not turn";
    T_turn(1, "STRAIGHT");
    T_turn(6, "STRAIGHT");
    T_rule = "2: a quarter turn clockwise";
    T_turn(2, "CLOCKWISE");
    T_rule = "3 or 4: turn back";
    T_turn(3, "BACK");
    T_turn(4, "BACK");
    T_rule = "5: a quarter turn anticlockwise";
    T_turn(5, "ANTICLOCKWISE");
}

/* T_tip(die, heading, new die)
 * A die is written as five digits: up, north, east, south, west. */
static void T_tips(void)
{
    T_rule = "it tips over its north edge: the top face then looks north";
    T_tip("12453", NORTH, "51463");
    T_tip("31562", NORTH, "63542");
    T_rule = "it tips over its east edge: the top face then looks east";
    T_tip("12453", EAST, "32156");
    T_tip("31562", EAST, "21364");
    T_rule = "it tips over its south edge: the top face then looks south";
    T_tip("12453", SOUTH, "26413");
    T_tip("31562", SOUTH, "14532");
    T_rule = "it tips over its west edge: the top face then looks west";
    T_tip("12453", WEST, "42651");
    T_tip("31562", WEST, "51463");
}

/* T_next(heading, answer), from row 3, column 7 */
static void T_neighbours(void)
{
    T_rule = "north is the top of the grid, and rows count from the top";
    T_next(NORTH, "row 2, column 7");
    T_next(SOUTH, "row 4, column 7");
    T_rule = "east is to the right, and columns count from the left";
    T_next(EAST, "row 3, column 8");
    T_next(WEST, "row 3, column 6");
}

/* T_wrap(row or column, answer) */
static void T_edges(void)
{
    T_rule = "rows and columns 0 to 10 are on the grid, and do not wrap";
    T_wrap(5, "5");
    T_wrap(0, "0");
    T_wrap(1, "1");
    T_wrap(9, "9");
    T_wrap(10, "10");
    T_rule = "a die that leaves the grid comes back on the opposite side";
    T_wrap(11, "0");
    T_wrap(-1, "10");
}

/* T_symbol(row, column, answer)
 * If the answer is a digit, the square is first given that value. */
static void T_symbols(void)
{
    T_rule = "the view shows the value of a square that is on the grid";
    T_symbol(3, 7, '4');
    T_symbol(0, 5, '2');
    T_symbol(10, 5, '3');
    T_symbol(5, 0, '5');
    T_symbol(5, 10, '6');
    T_rule = "a square outside the grid is X: the view does not wrap";
    T_symbol(-1, 5, 'X');
    T_symbol(11, 5, 'X');
    T_symbol(5, -1, 'X');
    T_symbol(5, 11, 'X');
    T_symbol(-1, -1, 'X');
    T_symbol(11, 11, 'X');
}

/* T_play(commands, views), on a grid of ones
 * A / ends each row of a view. */
static void T_stop(void)
{
    T_rule = "the command 0 stops the program, with no view";
    T_play("0", "no view");
    T_play("0 1", "no view");
    T_rule = "a command makes that many moves and prints the view, until 0";
    T_play("1 0", "111/211/111/");
    T_play("2 1 0 1", "111/124/111/111/341/111/");
    T_rule = "the end of the input is the same as 0";
    T_play("1", "111/211/111/");
}

static void T_other_input(void)
{
    T_rule = "anything but 0 to 100 does nothing: no move and no output";
    T_play("101 0", "no view");
    T_play("-3 0", "no view");
    T_play("abc 0", "no view");
    T_rule = "after anything else, the program goes on to the next command";
    T_play("101 abc -3 1 0", "111/211/111/");
    T_rule = "1 to 100 makes that many moves, and then prints the view";
    T_play("100 0", "141/161/154/");
}

int main(int argc, char *argv[])
{
    T_begin(argc, argv);
    T_run("1a", "add", T_sums);
    T_run("1b", "turn_for_value", T_turns);
    T_run("1c", "tip", T_tips);
    T_run("1d", "next", T_neighbours);
    T_run("2a", "wrap", T_edges);
    T_run("2b", "symbol", T_symbols);
    T_run("3", "play: stop", T_stop);
    T_run("4", "play: other input", T_other_input);
    T_end("");
}
