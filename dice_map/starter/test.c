/* Tests for dice_map.c, a step at a time. They stop at the first wrong call.
 *
 *     cc test.c -o test -lm
 *     ./test
 */
#define T_YOUR_FILE "dice_map.c"
#include "testing.h"

/* A map is written as digits. There are two kinds of example:
 *
 *     T_die(map, index, landed_on, die, new index, new landed_on)  calls step
 *     T_dice(map, five dice, answer)                               calls dice */
static void T_walk(void)
{
    T_rule = "each die moves the player forward";
    T_die("999999999", 1, NONE, 3, 4, PLAIN);
    T_rule = "the five dice are used in order, and the index is stored";
    T_dice("999999999", 1, 1, 1, 1, 1, 5);
    T_dice("99999999999999999999999", 6, 1, 4, 2, 3, 16);
}

static void T_last_index(void)
{
    T_rule = "a player who reaches or passes the last index stays on it";
    T_die("99999", 0, NONE, 4, 4, NONE);
    T_die("99999", 0, NONE, 5, 4, NONE);
    T_die("99999", 3, PLAIN, 6, 4, NONE);
    T_die("99999", 4, NONE, 1, 4, NONE);
    T_die("9", 0, NONE, 1, 0, NONE);
    T_dice("9999999", 1, 1, 1, 1, 6, 6);
    T_rule = "before the last index, the game has not ended";
    T_die("99999", 1, PLAIN, 2, 3, PLAIN);
}

static void T_back_and_bonus(void)
{
    T_rule = "on a 2, the player goes back two squares";
    T_die("999992999", 2, PLAIN, 3, 3, BACK);
    T_die("999299999", 0, NONE, 3, 1, BACK);
    T_die("992999999", 0, NONE, 2, 0, BACK);
    T_rule = "from index 1, a 2 sends the player back to index 0";
    T_die("929999999", 0, NONE, 1, 0, BACK);
    T_rule = "on a 3, the player goes one more square forward";
    T_die("999399999", 1, PLAIN, 2, 4, BONUS);
    T_die("99939", 1, PLAIN, 2, 4, BONUS);
    T_rule = "a square acts only when a die brings the player there";
    T_die("993929999", 0, NONE, 4, 2, BACK);
    T_die("993299999", 0, NONE, 2, 3, BONUS);
    T_die("993399999", 0, NONE, 2, 3, BONUS);
    T_die("992929999", 0, NONE, 4, 2, BACK);
    T_rule = "the last square does not act";
    T_die("99992", 0, NONE, 4, 4, NONE);
    T_die("99993", 0, NONE, 4, 4, NONE);
}

static void T_skip(void)
{
    T_rule = "on a 1, the next die is thrown away: remember that square";
    T_die("991999999", 0, NONE, 2, 2, SKIP);
    T_rule = "after a 1, the next die is thrown away, and only that one";
    T_die("991999999", 2, SKIP, 3, 2, NONE);
    T_die("991999999", 2, SKIP, 6, 2, NONE);
    T_die("991999999", 2, NONE, 3, 5, PLAIN);
    T_dice("91999299", 1, 2, 1, 3, 1, 4);
    T_rule = "a square acts only when a die brings the player there";
    T_die("993199999", 0, NONE, 2, 3, BONUS);
    T_die("991929999", 0, NONE, 4, 2, BACK);
    T_dice("199999999", 1, 1, 1, 1, 1, 5);
    T_rule = "only a 1 throws a die away";
    T_die("999999999", 2, BACK, 3, 5, PLAIN);
    T_die("999999999", 2, BONUS, 3, 5, PLAIN);
}

int main(int argc, char *argv[])
{
    T_begin(argc, argv);
    T_run("1", "dice", T_walk);
    T_run("2", "step: the end", T_last_index);
    T_run("3a", "step: BACK and BONUS", T_back_and_bonus);
    T_run("3b", "step: SKIP", T_skip);
    T_end("");
}
