/* Tests for HW08part1.c, a step at a time. They stop at the first wrong call.
 *
 *     cc test.c -o test -lm
 *     ./test
 */
#include "testing.h"

/* The tests choose the rolls. */
int T_rand(void);
void T_srand(unsigned seed);
#define rand T_rand
#define srand T_srand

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
#define main T_your_main
#include "HW08part1.c"
#undef main

static const char *T_rolls = ""; /* the rolls that are left */
static int T_trial;              /* while next_roll is tried out, what rand gave it last */

/* Gives a number from which your next_roll makes the next of T_rolls. The first
 * one that it tries is right both for rand() % 6 and for a sixth of RAND_MAX. */
int T_rand(void)
{
    if (T_trial)
        return ++T_trial;
    if (!*T_rolls)
        T_result("it rolls again, after the game is over");
    T_mark();
    T_rolls += strspn(T_rolls, " ");
    int roll = *T_rolls++ - '0', sixth = RAND_MAX / 36 * 6;

    for (int tries = 0; tries < 6000; tries++) {
        T_trial = sixth * ((roll - 1 + tries) % 6) + 600 + roll - 2 + tries / 6 * (sixth / 1200);
        if (next_roll() == roll) {
            int number = T_trial;

            T_trial = 0;
            return number;
        }
    }
    T_result(T_text("next_roll() never gives %d", roll));
    return 0;
}

void T_srand(unsigned seed)
{
    static const char *rolls_then;
    static unsigned seed_then;

    if (T_trial)
        return;
    if (rolls_then && rolls_then != T_rolls && seed == seed_then)
        T_result("srand again, which starts the same rolls again");
    rolls_then = T_rolls, seed_then = seed;
}

static void T_structure(void)
{
    const char *fields = "text, data, type, pos_x, pos_y, jump_x, jump_y";

    T_rule = "a block has the seven fields that the handout names";
    if (T_call("struct block")) {
#if defined pos_x || defined pos_y || defined jump_x || defined jump_y
        T_result("fields are missing");
#endif
        T_result(fields);
    }
    T_expect(fields);
}

static void T_position(int square, const char *right)
{
    int x = 777, y = 777;

    if (T_call(T_text("position(%d, &x, &y)", square))) {
        position(square, &x, &y);
        T_result(T_text("x %d, y %d", x, y));
    }
    T_expect(right);
}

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

static const char *T_kind(unsigned kind)
{
    const char *names[] = {"PLAIN", "SNAKE", "STAIRS", "BOOST", "TRAP", "PENALTY"};

    return kind < 6 ? names[kind] : "unknown";
}

static void T_text_of(int data, const char *right)
{
    if (T_call(T_text("make_block(%d)", data))) {
        block b = make_block(data);

        T_result(T_text("text \"%.24s\", data %d", b.text, (int)b.data));
    }
    T_expect(T_text("text \"%s\", data %d", right, data));
}

static void T_fields_of(int data, const char *right)
{
    if (T_call(T_text("make_block(%d)", data))) {
#if defined pos_x || defined pos_y || defined jump_x || defined jump_y
        T_result("fields are missing");
#else
        block b = make_block(data);

        T_result(T_text("type %s, pos %d %d, jump %d %d", T_kind(b.type), (int)b.pos_x,
                        (int)b.pos_y, (int)b.jump_x, (int)b.jump_y));
#endif
    }
    T_expect(right);
}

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

static block T_board[10][10];

static void T_move(int from, int roll, const char *right)
{
    if (T_call(T_text("step(board, %d, %d)", from, roll))) {
        build_board(T_board);
        struct move move = step(T_board, from, roll);

        T_result(T_text("roll %d, from %d, landed %d, type %s, to %d", move.roll, move.from,
                        move.landed, T_kind(move.type), move.to));
    }
    T_expect(T_text("roll %d, from %d, %s", roll, from, right));
}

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

/* Like T_call, and it makes the board and the rolls ready. */
static int T_call_with(const char *rolls, const char *call)
{
    static char enters[100]; /* for a program that waits for Enter */

    T_input = memset(enters, '\n', sizeof enters - 1);
    T_before = T_text("rand() is set to roll %s", rolls);
    if (T_call(call)) {
        build_board(T_board);
        T_rolls = rolls;
        return 1;
    }
    if (strncmp(T_yours, "srand", 5) == 0) {
        T_rule = "every roll is a new throw of the die", T_watch = NULL;
        T_expect("one srand, before the first roll");
    }
    T_debug = NULL;
    return 0;
}

static void T_take_all_rolls(void)
{
    if (*T_rolls)
        T_result(T_text("it stops, and never rolls %s", T_rolls + strspn(T_rolls, " ")));
}

static int T_moves; /* what play_single returned */

/* True in the copy, once play_single has played the whole game. */
static int T_play(int square, const char *rolls)
{
    T_watch = "play_single:\nprintf(\"square %d, made %d\\n\", square, made);";
    if (!T_call_with(rolls, T_text("play_single(board, %d, 0)", square)))
        return 0;
    T_moves = play_single(T_board, square, 0);
    T_take_all_rolls();
    return 1;
}

static void T_ends(int square, const char *rolls)
{
    if (T_play(square, rolls))
        T_result("it rolls until the player is on 100");
    T_expect("it rolls until the player is on 100");
}

static void T_recursive(void)
{
    T_rule = "the game ends when the player lands on exactly 100";
    T_ends(94, "6");
    T_ends(94, "2 4");
    T_ends(96, "5 4");
    T_ends(1, "6 6 4 5 5 2 6");
    T_rule = "one game is played by a function that calls itself";
    if (T_play(88, "3 4 5"))
        T_result(T_depths > 1 ? "each roll in a call of its own" : "all rolls in one call");
    T_expect("each roll in a call of its own");
}

/* Like strstr, but it finds the last place. */
static const char *T_last(const char *text, const char *part)
{
    const char *last = NULL;

    for (; (text = strstr(text, part)); text++)
        last = text;
    return last;
}

/* Plays the last few moves of the game 88, 91, 95, 100. */
static void T_order_of(int count, const char *right)
{
    const char *lines[] = {"Rolled 3, 88", "Rolled 4, 91", "Rolled 5, 95"}, *order = "";

    if (T_play(atoi(lines[3 - count] + 10), &"3 4 5"[6 - 2 * count]))
        T_result("");
    for (const char *at = T_printed; *at; at++)
        for (int move = 0; move < count; move++)
            if (strncmp(at, lines[3 - count + move], 12) == 0)
                order = T_text("%.40s%smove %d", order, *order ? ", " : "", move + 1);
    /* In your own words, the squares show the order: 95 is last told before 91. */
    const char *second = T_last(T_printed, "91"), *third = T_last(T_printed, "95");
    if (!*order && T_printed[strspn(T_printed, " \n")])
        order = count == 3 && second && third && third > second ? "the first move first" : right;
    T_yours = *T_yours ? T_yours : *order ? order : "no move is printed";
    T_expect(right);
}

static void T_order(void)
{
    T_rule = "each move is printed once";
    T_order_of(1, "move 1");
    T_rule = "the moves are printed last to first";
    T_order_of(2, "move 2, move 1");
    T_order_of(3, "move 3, move 2, move 1");
}

static void T_count_of(int square, const char *rolls, const char *right)
{
    if (T_play(square, rolls))
        T_result(T_text("%d", T_moves));
    T_expect(right);
}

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

/* Whether the output has one of these phrases, which a | separates. */
static int T_says(const char *phrases)
{
    char *words = T_text(" %s ", T_printed), *end = words + 1;

    for (const char *at = end; *at; at++) {
        char c = *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at;

        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
            *end++ = c;
        else if (end[-1] != ' ')
            *end++ = ' ';
    }
    *end = '\0';
    for (char *it = strtok(T_text("%s", phrases), "|"); it; it = strtok(NULL, "|"))
        if (strstr(words, it))
            return 1;
    return 0;
}

static int T_names(int n)
{
    return T_says(T_text("%d wins |%d won |%d has won |%d is the winner |%d beat|"
                         "winner is player %d |winner player %d ", n, n, n, n, n, n, n));
}

/* The words are yours to choose, so only those that are clearly wrong fail. */
static void T_duel(const char *first, const char *second, const char *right)
{
    const char *results[] = {right, "player 1 wins", "player 2 wins", right, "a draw"};

    if (T_call_with(T_text("%s   %s", first, second), "play_duel(board)")) {
        atexit(T_take_all_rolls);
        play_duel(T_board);
        exit(0);
    }
    if (strcmp(T_yours, T_EXITS) == 0) {
        int said = T_names(1) + 2 * T_names(2) + 4 * T_says(" draw | tie | tied | neither ");
        const char *end = T_last(T_printed, " finished in "), *rest = end ? strchr(end, '\n') : 0;

        T_yours = said <= 4 ? results[said] : right;
        if (!said && rest && !rest[strspn(rest, " \n")] && strncmp(rest - 7, " moves.", 7) == 0)
            T_yours = "no winner and no draw";
        while (strlen(T_shown) > 150 && strchr(T_shown + 1, '\n'))
            T_shown = strchr(T_shown + 1, '\n'); /* Only the end matters. */
    }
    T_expect(right);
}

static void T_winner(void)
{
    const char *seven = "6 6 4 5 5 2 6", *eight = "6 6 4 5 5 2 2 4";

    T_rule = "two separate games, and the player with fewer moves wins";
    T_duel(seven, eight, "player 1 wins");
    T_duel(eight, seven, "player 2 wins");
    T_rule = "equal counts are a draw";
    T_duel(eight, eight, "a draw");
}

static void T_steps(void)
{
    T_run("1", "struct block", T_structure);
    T_run("2a", "position", T_positions);
    T_run("2b", "make_block", T_blocks);
    T_run("3", "step", T_squares);
    T_run("4", "play_single: recursive", T_recursive);
    T_run("5", "play_single: order", T_order);
    T_run("6", "play_single: count", T_count);
    T_run("7", "play_duel", T_winner);
}

int main(int argc, char *argv[])
{
    T_main(argc, argv, T_steps);
}
