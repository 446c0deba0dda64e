/* Tests for die_tipping.c, a step at a time. They stop at the first wrong call.
 *
 *     cc test.c -o test -lm
 *     ./test
 */
#include "testing.h"

/* Your file becomes a part of this one, without its main. */
#define main T_your_main
#include "die_tipping.c"
#undef main

static const char *const T_HEADINGS[] = {"NORTH", "EAST", "SOUTH", "WEST"};
static const char *const T_TURNS[] = {"STRAIGHT", "CLOCKWISE", "BACK", "ANTICLOCKWISE"};

static void T_add(int square, int up, const char *right)
{
    if (T_call(T_text("add(%d, %d)", square, up)))
        T_result(T_text("%d", add(square, up)));
    T_expect(right);
}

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

static void T_turn(int value, const char *right)
{
    if (T_call(T_text("turn_for_value(%d)", value))) {
        unsigned turn = turn_for_value(value);

        T_result(turn < 4 ? T_TURNS[turn] : "none of the four turns");
    }
    T_expect(right);
}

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

/* A die is written as five digits: up, north, east, south, west. */
static struct die T_die(const char *d)
{
    return (struct die){.up = d[0] - '0', .sides = {d[1] - '0', d[2] - '0', d[3] - '0', d[4] - '0'}};
}

static const char *T_faces(struct die die)
{
    return T_text("up %d, north %d, east %d, south %d, west %d", die.up,
                  die.sides[NORTH], die.sides[EAST], die.sides[SOUTH], die.sides[WEST]);
}

static void T_tip(const char *before, enum heading heading, const char *right)
{
    struct die die = T_die(before);

    T_before = T_faces(die);
    if (T_call(T_text("tip(die, %s)", T_HEADINGS[heading]))) {
        tip(&die, heading);
        T_result(T_faces(die));
    }
    T_expect(T_faces(T_die(right)));
}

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

static void T_next(enum heading heading, const char *right)
{
    T_before = "row 3, column 7";
    if (T_call(T_text("next(position, %s)", T_HEADINGS[heading]))) {
        struct position to = next((struct position){.row = 3, .column = 7}, heading);

        T_result(T_text("row %d, column %d", to.row, to.column));
    }
    T_expect(right);
}

static void T_neighbours(void)
{
    T_rule = "north is the top of the grid, and rows count from the top";
    T_next(NORTH, "row 2, column 7");
    T_next(SOUTH, "row 4, column 7");
    T_rule = "east is to the right, and columns count from the left";
    T_next(EAST, "row 3, column 8");
    T_next(WEST, "row 3, column 6");
}

static void T_wrap(int place, const char *right)
{
    if (T_call(T_text("wrap(%d)", place)))
        T_result(T_text("%d", wrap(place)));
    T_expect(right);
}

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

/* A new game on a grid of ones. */
static struct game T_game(void)
{
    struct game game = {.die = T_die("12453"), .position = {5, 5}, .heading = NORTH};

    for (int i = 0; i < 11 * 11; i++)
        game.grid[i / 11][i % 11] = 1;
    return game;
}

static void T_symbol(int row, int column, char right)
{
    struct game game = T_game();

    T_before = NULL;
    if (right != 'X') {
        game.grid[row][column] = right - '0';
        T_before = T_text("grid[%d][%d] is %c", row, column, right);
    }
    if (T_call(T_text("symbol(game, %d, %d)", row, column))) {
        int yours = symbol(&game, row, column);

        T_result(T_text(yours >= ' ' && yours <= '~' ? "'%c'" : "character number %d", yours));
    }
    T_expect(T_text("'%c'", right));
}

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

/* The rows of the views, with a / after each. Other lines do not count, but a
 * view's first row may follow a prompt on the same line. */
static const char *T_views(void)
{
    const char *views = "", *rows = "", *first = "";

    for (char *at = strtok(T_text("%s\nend", T_printed), "\n"); at; at = strtok(NULL, "\n")) {
        char row[] = ".../";
        int cells = 0, has_words = 0;

        for (; *at; at++) {
            if (strchr("0123456789Xx", *at))
                row[0] = row[1], row[1] = row[2], row[2] = *at == 'x' ? 'X' : *at, cells++;
            else if (!strchr(" \t|,[]", *at))
                has_words = 1, cells = 0;
        }
        if (cells == 3 && !has_words) {
            rows = T_text("%.56s%s", rows, row);
        } else if (cells > 0 || has_words) {
            views = T_text("%s%s%s", views, strlen(rows) / 4 % 3 == 2 ? first : "", rows);
            views = T_text("%.60s", views), rows = "", first = cells >= 3 ? T_text(row) : "";
        }
    }
    return *views ? views : "no view";
}

static void T_play(const char *commands, const char *views)
{
    struct game game = T_game();

    T_before = T_text("a grid of ones, and the commands %s", commands);
    T_input = T_text("%s\n", commands);
    if (T_call("play(game)")) {
        play(&game);
        exit(0);
    }
    if (strcmp(T_yours, T_EXITS) == 0)
        T_yours = T_views();
    T_expect(views);
    T_debug = NULL;
}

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

static void T_steps(void)
{
    T_run("1a", "add", T_sums);
    T_run("1b", "turn_for_value", T_turns);
    T_run("1c", "tip", T_tips);
    T_run("1d", "next", T_neighbours);
    T_run("2a", "wrap", T_edges);
    T_run("2b", "symbol", T_symbols);
    T_run("3", "play: stop", T_stop);
    T_run("4", "play: other input", T_other_input);
}

int main(int argc, char *argv[])
{
    T_main(argc, argv, T_steps);
}
