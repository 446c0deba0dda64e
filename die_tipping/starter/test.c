/* Tests for die_tipping.c, a step at a time. They stop at the first wrong call.
 *
 *     cc test.c -o test
 *     ./test
 */
#include "testing.h"

/* scanf reads these words, and not the keyboard. */
static const char *test_words;

static int test_scanf(const char *format, void *place)
{
    int count = sscanf(test_words, format, place);

    test_words += strspn(test_words, " ");
    test_words += strcspn(test_words, " ");
    return count;
}
#undef scanf
#define scanf test_scanf

/* Your file becomes a part of this one, without its main. */
#define main your_main
#include "die_tipping.c"
#undef main

static const char *const TEST_HEADINGS[] = {"NORTH", "EAST", "SOUTH", "WEST"};
static const char *const TEST_TURNS[] = {"STRAIGHT", "CLOCKWISE", "BACK", "ANTICLOCKWISE"};

static void test_add(void)
{
    /* the square, the upper face, the new value */
    const int examples[][3] = {{1, 1, 2}, {3, 2, 5}, {2, 4, 6}, {5, 1, 6},
                               {6, 1, 1}, {3, 5, 2}, {5, 6, 5}, {6, 6, 6}};

    for (int i = 0; i < TEST_COUNT(examples); i++) {
        const int *e = examples[i];

        test_call(test_text("add(%d, %d)", e[0], e[1]));
        test_expect(test_text("%d", add(e[0], e[1])), test_text("%d", e[2]));
    }
}

static void check_turn(int value, const char *right)
{
    test_call(test_text("turn_for_value(%d)", value));
    unsigned turn = turn_for_value(value);
    test_expect(turn < 4 ? TEST_TURNS[turn] : "none of the four turns", right);
}

static void test_turn(void)
{
    check_turn(1, "STRAIGHT");
    check_turn(2, "CLOCKWISE");
    check_turn(3, "BACK");
    check_turn(4, "BACK");
    check_turn(5, "ANTICLOCKWISE");
    check_turn(6, "STRAIGHT");
}

static const char *test_faces(struct die die)
{
    return test_text("up %d, north %d, east %d, south %d, west %d", die.up,
                     die.sides[NORTH], die.sides[EAST], die.sides[SOUTH], die.sides[WEST]);
}

static void test_tip(void)
{
    const struct { struct die before; enum heading heading; struct die after; } examples[] = {
        {{1, {2, 4, 5, 3}}, NORTH, {5, {1, 4, 6, 3}}},
        {{1, {2, 4, 5, 3}}, EAST, {3, {2, 1, 5, 6}}},
        {{1, {2, 4, 5, 3}}, SOUTH, {2, {6, 4, 1, 3}}},
        {{1, {2, 4, 5, 3}}, WEST, {4, {2, 6, 5, 1}}},
        {{3, {1, 5, 6, 2}}, NORTH, {6, {3, 5, 4, 2}}},
        {{3, {1, 5, 6, 2}}, EAST, {2, {1, 3, 6, 4}}},
        {{3, {1, 5, 6, 2}}, SOUTH, {1, {4, 5, 3, 2}}},
        {{3, {1, 5, 6, 2}}, WEST, {5, {1, 4, 6, 3}}},
    };

    for (int i = 0; i < TEST_COUNT(examples); i++) {
        struct die die = examples[i].before;

        test_call(test_text("tip(die, %s)", TEST_HEADINGS[examples[i].heading]));
        test_note("before", test_faces(die));
        tip(&die, examples[i].heading);
        test_expect(test_faces(die), test_faces(examples[i].after));
    }
}

static void check_next(enum heading heading, const char *right)
{
    test_call(test_text("next(position, %s)", TEST_HEADINGS[heading]));
    test_note("before", "row 3, column 7");
    struct position to = next((struct position){3, 7}, heading);
    test_expect(test_text("row %d, column %d", to.row, to.column), right);
}

static void test_next(void)
{
    check_next(NORTH, "row 2, column 7");
    check_next(EAST, "row 3, column 8");
    check_next(SOUTH, "row 4, column 7");
    check_next(WEST, "row 3, column 6");
}

static void test_wrap(void)
{
    const int examples[][2] = {{5, 5}, {0, 0}, {1, 1}, {9, 9}, {10, 10}, {11, 0}, {-1, 10}};

    for (int i = 0; i < TEST_COUNT(examples); i++) {
        test_call(test_text("wrap(%d)", examples[i][0]));
        test_expect(test_text("%d", wrap(examples[i][0])), test_text("%d", examples[i][1]));
    }
}

/* A new game on a grid of ones. */
static struct game test_game(void)
{
    struct game game = {.die = {1, {2, 4, 5, 3}}, .position = {5, 5}, .heading = NORTH};

    for (int i = 0; i < SIZE * SIZE; i++)
        game.grid[i / SIZE][i % SIZE] = 1;
    return game;
}

static void test_symbol(void)
{
    /* the row, the column, the character */
    const int examples[][3] = {{3, 7, '4'}, {0, 5, '2'}, {10, 5, '3'}, {5, 0, '5'}, {5, 10, '6'},
                               {-1, 5, 'X'}, {11, 5, 'X'}, {5, -1, 'X'}, {5, 11, 'X'},
                               {-1, -1, 'X'}, {11, 11, 'X'}};

    for (int i = 0; i < TEST_COUNT(examples); i++) {
        const int *e = examples[i];
        struct game game = test_game();

        test_call(test_text("symbol(game, %d, %d)", e[0], e[1]));
        if (e[2] != 'X') {
            game.grid[e[0]][e[1]] = e[2] - '0';
            test_note("before", test_text("grid[%d][%d] is %c", e[0], e[1], e[2]));
        }
        int yours = (unsigned char)symbol(&game, e[0], e[1]);
        test_expect(test_text(isprint(yours) ? "'%c'" : "character number %d", yours),
                    test_text("'%c'", e[2]));
    }
}

/* The views are shown on one line, with a / after each row. */
static void check_play(const char *commands, const char *views)
{
    struct game game = test_game();

    test_call("play(game)");
    test_note("before", test_text("a grid of ones, and the commands %s", commands));
    test_words = commands;
    play(&game);
    for (char *end; (end = strchr(test_output, '\n'));)
        *end = '/';
    test_expect(test_output[0] ? test_output : "no view", views);
}

static void test_stop(void)
{
    check_play("0", "no view");
    check_play("1 0", "111/211/111/");
    check_play("0 1", "no view");
    check_play("2 1 0 1", "111/124/111/111/341/111/");
}

static void test_other_input(void)
{
    check_play("101 0", "no view");
    check_play("-3 0", "no view");
    check_play("abc 0", "no view");
    check_play("101 abc 1 0", "111/211/111/");
    check_play("100 0", "141/161/154/");
}

static void test_steps(void)
{
    test_run("1a", "add", test_add);
    test_run("1b", "turn_for_value", test_turn);
    test_run("1c", "tip", test_tip);
    test_run("1d", "next", test_next);
    test_run("2a", "wrap", test_wrap);
    test_run("2b", "symbol", test_symbol);
    test_run("3", "play: stop", test_stop);
    test_run("4", "play: other input", test_other_input);
}

int main(int argc, char *argv[])
{
    return test_main(argc, argv, test_steps);
}
