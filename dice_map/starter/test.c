/* Tests for dice_map.c, a step at a time. They stop at the first wrong call.
 *
 *     cc test.c -o test
 *     ./test
 */
#include "testing.h"

/* Your file becomes a part of this one, without its main. */
#define main your_main
#include "dice_map.c"
#undef main

/* A map is written as digits. Other numbers lie around it, to catch a read
 * outside it. */
static int *test_map(const char *digits)
{
    static int squares[60];

    for (int i = 0; i < 60; i++)
        squares[i] = BONUS;
    for (int i = 0; digits[i]; i++)
        squares[10 + i] = digits[i] - '0';
    return &squares[10];
}

static void check_dice(const char *map, int a, int b, int c, int d, int e, int answer)
{
    int dice_val[] = {a, b, c, d, e, 50}, output = 777, length = (int)strlen(map);

    test_call(test_text("dice(%d, map, {%s}, &output)", length, test_list(dice_val, 5)));
    test_note("before", test_text("map %s, output 777", map));
    dice(length, test_map(map), dice_val, &output);
    test_expect(test_text("output %d", output), test_text("output %d", answer));
}

static const char *test_player(struct player player)
{
    return test_text("index %d%s", player.index, player.landed_on == SKIP ? ", landed_on SKIP" : "");
}

static void check_step(const char *map, int index, enum square landed_on, int die,
                       int new_index, enum square new_landed_on)
{
    struct player before = {index, landed_on}, right = {new_index, new_landed_on};
    int length = (int)strlen(map);

    test_call(test_text("step(%d, map, player, %d)", length, die));
    test_note("before", test_text("map %s, %s", map, test_player(before)));
    test_expect(test_player(step(length, test_map(map), before, die)), test_player(right));
}

static void test_walk(void)
{
    check_step("999999999", 1, NONE, 3, 4, PLAIN);
    check_dice("999999999", 1, 1, 1, 1, 1, 5);
    check_dice("99999999999999999999999", 6, 1, 4, 2, 3, 16);
}

static void test_end(void)
{
    check_step("99999", 0, NONE, 4, 4, NONE);
    check_step("99999", 0, NONE, 5, 4, NONE);
    check_step("99999", 3, PLAIN, 6, 4, NONE);
    check_step("99999", 1, PLAIN, 2, 3, PLAIN);
    check_step("99999", 4, NONE, 1, 4, NONE);
    check_step("9", 0, NONE, 1, 0, NONE);
    check_dice("9999999", 1, 1, 1, 1, 6, 6);
}

static void test_back_and_bonus(void)
{
    check_step("999992999", 2, PLAIN, 3, 3, BACK);
    check_step("999299999", 0, NONE, 3, 1, BACK);
    check_step("992999999", 0, NONE, 2, 0, BACK);
    check_step("929999999", 0, NONE, 1, 0, BACK);
    check_step("999399999", 1, PLAIN, 2, 4, BONUS);
    check_step("99939", 1, PLAIN, 2, 4, BONUS);
    /* The square where the player then stands does not act. */
    check_step("993929999", 0, NONE, 4, 2, BACK);
    check_step("993299999", 0, NONE, 2, 3, BONUS);
    check_step("993399999", 0, NONE, 2, 3, BONUS);
    check_step("992929999", 0, NONE, 4, 2, BACK);
    /* Nor does the last square. */
    check_step("99992", 0, NONE, 4, 4, NONE);
    check_step("99993", 0, NONE, 4, 4, NONE);
}

static void test_skip(void)
{
    check_step("991999999", 0, NONE, 2, 2, SKIP);
    check_step("991999999", 2, SKIP, 3, 2, NONE);
    check_step("991999999", 2, SKIP, 6, 2, NONE);
    check_step("991999999", 2, NONE, 3, 5, PLAIN);
    check_step("993199999", 0, NONE, 2, 3, BONUS);
    check_step("991929999", 0, NONE, 4, 2, BACK);
    check_step("999999999", 2, BACK, 3, 5, PLAIN);
    check_step("999999999", 2, BONUS, 3, 5, PLAIN);
    check_dice("91999299", 1, 2, 1, 3, 1, 4);
}

static void test_steps(void)
{
    test_run("1", "dice", test_walk);
    test_run("2", "step: the end", test_end);
    test_run("3a", "step: BACK and BONUS", test_back_and_bonus);
    test_run("3b", "step: SKIP", test_skip);
}

int main(int argc, char *argv[])
{
    return test_main(argc, argv, test_steps);
}
