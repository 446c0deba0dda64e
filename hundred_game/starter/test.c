/* Tests for HW08part1.c, a step at a time. They stop at the first wrong call.
 *
 *     cc test.c -o test
 *     ./test
 */
#include "testing.h"

/* rand gives these rolls, and notes how many calls deep each was asked for. */
static const char *test_rolls;
static size_t test_last_place;
static int test_depths;

static int test_rand(void)
{
    char here;

    if (!*test_rolls)
        test_expect("it rolls again", "no more rolls: the game is over");
    test_depths += (size_t)&here != test_last_place;
    test_last_place = (size_t)&here;
    test_rolls += strspn(test_rolls, " ");
    return *test_rolls++ - '1';
}
#define rand test_rand

/* Each of these macros removes itself where your file first uses its name.
 * That is how the tests can compile before step 1 is done. */
#pragma push_macro("pos_x")
#pragma push_macro("pos_y")
#pragma push_macro("jump_x")
#pragma push_macro("jump_y")
#define pos_x _Pragma("pop_macro(\"pos_x\")") pos_x
#define pos_y _Pragma("pop_macro(\"pos_y\")") pos_y
#define jump_x _Pragma("pop_macro(\"jump_x\")") jump_x
#define jump_y _Pragma("pop_macro(\"jump_y\")") jump_y

/* Your file becomes a part of this one, without its main. */
#define main your_main
#include "HW08part1.c"
#undef main

static void test_structure(void)
{
    test_call("struct block");
#if defined pos_x || defined pos_y || defined jump_x || defined jump_y
    test_expect("fields are missing", "text, data, type, pos_x, pos_y, jump_x, jump_y");
#endif
}

static void test_position(void)
{
    /* the square, x, y */
    const int examples[][3] = {{7, 9, 3},  {1, 9, 9},  {10, 9, 0}, {11, 8, 0}, {20, 8, 9},
                               {21, 7, 9}, {55, 4, 4}, {66, 3, 4}, {91, 0, 0}, {100, 0, 9}};

    for (int i = 0; i < TEST_COUNT(examples); i++) {
        int x = 777, y = 777;

        test_call(test_text("position(%d, &x, &y)", examples[i][0]));
        position(examples[i][0], &x, &y);
        test_expect(test_text("x %d, y %d", x, y),
                    test_text("x %d, y %d", examples[i][1], examples[i][2]));
    }
}

static const char *test_kind(unsigned kind)
{
    const char *names[] = {"PLAIN", "SNAKE", "STAIRS", "BOOST", "TRAP", "PENALTY"};

    return kind < 6 ? names[kind] : "unknown";
}

static void check_block(int data, const char *text, const char *rest)
{
    test_call(test_text("make_block(%d)", data));
    block b = make_block(data);
    test_expect(test_text("text \"%.24s\"", b.text), test_text("text \"%s\"", text));
    test_expect(test_text("data %d", b.data), test_text("data %d", data));
#if defined pos_x || defined pos_y || defined jump_x || defined jump_y
    (void)rest;
#else
    test_expect(test_text("type %s, pos %d %d, jump %d %d", test_kind(b.type), (int)b.pos_x,
                          (int)b.pos_y, (int)b.jump_x, (int)b.jump_y), rest);
#endif
}

static void test_make_block(void)
{
    check_block(7, "M {11}", "type STAIRS, pos 9 3, jump 8 0");
    check_block(25, "S {12}", "type SNAKE, pos 7 5, jump 8 1");
    check_block(29, "B", "type BOOST, pos 7 1, jump 6 3");
    check_block(40, "T", "type TRAP, pos 6 9, jump 6 4");
    check_block(13, "P", "type PENALTY, pos 8 2, jump 8 2");
    check_block(2, "2", "type PLAIN, pos 9 8, jump 9 8");
    check_block(97, "97", "type PLAIN, pos 0 6, jump 0 6");
    check_block(1, "1 (Start)", "type PLAIN, pos 9 9, jump 9 9");
    check_block(100, "100 (Finish)", "type PLAIN, pos 0 9, jump 0 9");
}

static block test_board[10][10];

static const char *test_move(struct move move)
{
    return test_text("roll %d, from %d, landed %d, type %s, to %d", move.roll, move.from,
                     move.landed, test_kind(move.type), move.to);
}

static void test_squares(void)
{
    /* roll, from, landed, type, to */
    const struct move examples[] = {
        {3, 1, 4, PLAIN, 4},       {6, 1, 7, STAIRS, 11},   {2, 23, 25, SNAKE, 12},
        {1, 28, 29, BOOST, 34},    {5, 35, 40, TRAP, 35},   {3, 37, 40, TRAP, 35},
        {2, 11, 13, PENALTY, 11},  {3, 96, 99, SNAKE, 56},  {4, 96, 100, PLAIN, 100},
        {5, 96, 101, PLAIN, 96},   {6, 97, 103, PLAIN, 97},
    };

    test_call("build_board(board)");
    build_board(test_board);
    for (int i = 0; i < TEST_COUNT(examples); i++) {
        struct move right = examples[i];

        test_call(test_text("step(board, %d, %d)", right.from, right.roll));
        test_expect(test_move(step(test_board, right.from, right.roll)), test_move(right));
    }
}

static int test_play(int square, int made, const char *rolls)
{
    test_call(test_text("play_single(board, %d, %d)", square, made));
    test_note("rolls", *rolls ? rolls : "none");
    test_rolls = rolls, test_last_place = 0, test_depths = 0;
    int moves = play_single(test_board, square, made);
    test_expect(*test_rolls ? "it stops with rolls left" : "it takes them all", "it takes them all");
    return moves;
}

static void test_recursive(void)
{
    test_play(100, 0, "");
    test_play(94, 0, "6");
    test_play(1, 0, "6 6 4 5 5 2 6");
    test_expect(test_depths > 1 ? "each roll in a call of its own" : "all rolls in one call",
                "each roll in a call of its own");
}

static void test_order(void)
{
    test_play(94, 0, "2 4");
    test_expect(test_output, "Rolled 4, 96 -> 100\nRolled 2, 94 -> 96\n");
    test_play(88, 0, "1 2 4");
    test_expect(test_output, "Rolled 4, 96 -> 100\nRolled 2, 94 -> 96\n"
                             "Rolled 1, 88 -> 89 -> 94 (stairs)\n");
    test_play(96, 0, "5 4");
    test_expect(test_output, "Rolled 4, 96 -> 100\nRolled 5, 96 -> 101 -> 96 (overshoot)\n");
}

static void test_count(void)
{
    test_expect(test_text("%d", test_play(94, 0, "6")), "1");
    test_expect(test_text("%d", test_play(96, 0, "5 6 4")), "3");
    test_expect(test_text("%d", test_play(1, 0, "6 6 4 5 5 2 6")), "7");
}

static void check_duel(const char *first, const char *second, const char *result)
{
    char rolls[99], line[99] = "";

    test_call("play_duel(board)");
    test_note("rolls", test_text("%s, and then %s", first, second));
    strcpy(rolls, test_text("%s %s", first, second));
    test_rolls = rolls;
    play_duel(test_board);
    test_expect(*test_rolls ? "it stops with rolls left" : "two whole games", "two whole games");
    const char *one = strstr(test_output, "Player 1\n");
    test_expect(one && strstr(one, "Player 2\n") ? "Player 1, then Player 2" : "other players",
                "Player 1, then Player 2");
    /* The result is each line that speaks of a win or a draw. */
    for (char *at = strtok(test_debug, "\n"); at; at = strtok(NULL, "\n"))
        if (strstr(at, " wins") || strstr(at, "Draw"))
            strcpy(line, test_text("%.45s%s%.45s", line, *line ? "\n" : "", at));
    test_expect(line, result);
}

static void test_winner(void)
{
    const char *seven = "6 6 4 5 5 2 6", *eight = "6 6 4 5 5 2 2 4";

    check_duel(seven, eight, "Player 1 wins, 7 moves to 8.");
    check_duel(eight, seven, "Player 2 wins, 7 moves to 8.");
    check_duel(eight, eight, "Draw, 8 moves each.");
}

static void test_steps(void)
{
    test_run("1", "struct block", test_structure);
    test_run("2a", "position", test_position);
    test_run("2b", "make_block", test_make_block);
    test_run("3", "step", test_squares);
    test_run("4", "play_single: recursive", test_recursive);
    test_run("5", "play_single: order", test_order);
    test_run("6", "play_single: count", test_count);
    test_run("7", "play_duel", test_winner);
}

int main(int argc, char *argv[])
{
    return test_main(argc, argv, test_steps);
}
