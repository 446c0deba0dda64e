/* The machinery behind test.c. You do not need to read it, or to change it.
 *
 * For each example, the program starts a copy of itself to make that one call.
 * So it sees all that the call prints, and outlives a crash or an endless loop.
 * All names here and in test.c begin with T_, to keep out of the way of yours.
 * For the same reason, some system functions are declared without their header. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define T_EXITS "no result: it calls exit()"

/* gcc and clang each have their own way to say that the memory checks are on. */
#if defined __SANITIZE_ADDRESS__
#define T_CHECKS_MEMORY 1
#elif defined __has_feature
#define T_CHECKS_MEMORY __has_feature(address_sanitizer)
#else
#define T_CHECKS_MEMORY 0
#endif

/* The memory checks call this. Without it, some of them would only warn. */
const char *__ubsan_default_options(void) { return "halt_on_error=1"; }

/* An example may set these before T_call. */
const char *T_rule, *T_watch, *T_before, *T_input = "";
/* What came of the call. T_shown is T_printed with the error messages. */
const char *T_yours = "", *T_printed = "", *T_shown = "";

const char *T_program, *T_step, *T_called, *T_debug;
int T_examples, T_chosen; /* T_chosen is 0, except in a copy */

/* Like sprintf, but it returns the text. */
char *T_text(const char *format, ...)
{
    static char text[1 << 20];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return strcpy(malloc(strlen(text) + 1), text);
}

/* A call has three seconds, which are counted in ticks. */
enum { T_TICK_MILLISECONDS = 100, T_MOST_TICKS = 30, T_STATUS_WHEN_STOPPED = 9 };

enum T_ending { T_ENDED, T_STOPPED, T_CRASHED };

#ifdef _WIN32
#include <process.h>
#include <signal.h>
struct HINSTANCE__;
__declspec(dllimport) unsigned long __stdcall GetModuleFileNameW(struct HINSTANCE__ *module,
                                                                 wchar_t *path, unsigned long size);
__declspec(dllimport) void __stdcall Sleep(unsigned long milliseconds);

void T_timer(void *unused)
{
    (void)unused;
    for (int tick = 0; tick < T_MOST_TICKS; tick++)
        Sleep(T_TICK_MILLISECONDS);
    _Exit(T_STATUS_WHEN_STOPPED);
}

void T_limit_the_call(void)
{
    signal(SIGSEGV, _Exit); /* A crash should open no window. */
    _beginthread(T_timer, 0, NULL);
}

enum T_ending T_run_copy(int example)
{
    /* argv[0] will not do, as it lacks the letters that are foreign to this Windows. */
    static wchar_t path[1 << 15];
    wchar_t number[16];

    GetModuleFileNameW(NULL, path, sizeof path / sizeof *path);
    mbstowcs(number, T_text("%d", example), sizeof number / sizeof *number);
    intptr_t status = _wspawnl(_P_WAIT, path, L"test", number, NULL);

    if (status == T_STATUS_WHEN_STOPPED)
        return T_STOPPED;
    return status == 0 ? T_ENDED : T_CRASHED;
}
#else
#include <sys/resource.h>
void (*sigset(int number, void (*handler)(int)))(int);
unsigned ualarm(unsigned first_microseconds, unsigned later_microseconds);

enum { T_SIGKILL = 9, T_SIGALRM = 14, T_SIGXCPU = 24, T_SIGXFSZ = 25 };

/* Stops a call that keeps sleeping. A tick counts only if the call has gone to
 * sleep since the last one, so waiting for a busy machine does not count. */
void T_tick(int unused)
{
    static long sleeps_before;
    static int ticks;
    struct rusage usage;

    (void)unused;
    getrusage(RUSAGE_SELF, &usage);
    if (usage.ru_nvcsw > sleeps_before)
        ticks++;
    sleeps_before = usage.ru_nvcsw;

    if (ticks >= T_MOST_TICKS)
        _Exit(T_STATUS_WHEN_STOPPED);
}

void T_limit_the_call(void)
{
    sigset(T_SIGALRM, T_tick);
    ualarm(T_TICK_MILLISECONDS * 1000, T_TICK_MILLISECONDS * 1000);
}

enum T_ending T_run_copy(int example)
{
    if (strchr(T_program, '\'')) {
        puts("Run this from its own folder: its path has a ' in it.");
        _Exit(2);
    }

    /* These limits stop a call that keeps printing, or keeps calculating. */
    const char *limits = "ulimit -c 0; ulimit -f 20000; ulimit -t 3";
    int status = system(T_text("%s; exec '%s' %d", limits, T_program, example));
    int exit_status = status / 256;
    int ended_by = status % 128;

    if (exit_status == T_STATUS_WHEN_STOPPED)
        return T_STOPPED;
    if (ended_by == T_SIGKILL || ended_by == T_SIGXCPU || ended_by == T_SIGXFSZ)
        return T_STOPPED;
    return status == 0 ? T_ENDED : T_CRASHED;
}
#endif

/* Ends the tests, because a file of their own cannot be used. */
void T_give_up(const char *name)
{
    perror(name);
    _Exit(2);
}

void T_save(const char *name, const char *text)
{
    FILE *file = fopen(name, "w");

    if (!file || fputs(text, file) == EOF || fclose(file) != 0)
        T_give_up(name);
}

/* Removes a file, and returns its text without any colours. The text is empty
 * if there is no such file. */
char *T_take(const char *name)
{
    static char text[1 << 19];
    FILE *file = fopen(name, "r");
    size_t length = 0;
    int is_in_colour_code = 0;
    int c;

    if (!file)
        return T_text("");
    while (length < sizeof text && (c = getc(file)) != EOF) {
        if (c == '\033' || is_in_colour_code)
            is_in_colour_code = c < 'A' || c == '['; /* A letter ends the code. */
        else if (c != '\0' && c != '\r')
            text[length++] = (char)c;
    }
    fclose(file);
    remove(name);
    return T_text("%.*s", (int)length, text);
}

/* Writes the first few lines of text, if there is any, under the call. */
void T_note(const char *label, const char *text, int most)
{
    if (!text)
        return;

    char *line = strtok(T_text("%s", text), "\n");
    for (int number = 0; line && number <= most; number++) {
        printf("       %-11s%.200s\n", number == 0 ? label : "", number < most ? line : "...");
        line = strtok(NULL, "\n");
    }
}

/* Ends the copy, with this as what the call gave. */
void T_result(const char *text)
{
    fflush(NULL);
    T_save("T_result.tmp", text);
    _Exit(0);
}

void T_exited(void) { T_result(T_EXITS); }

/* Makes a copy ready for its call: it reads from a file, and prints to files. */
void T_prepare_copy(void)
{
    if (!freopen("T_in.tmp", "r", stdin) || !freopen("T_out.tmp", "w", stdout) ||
        !freopen("T_err.tmp", "w", stderr))
        T_give_up("the tests' own files");

    /* Nothing may wait in a buffer, since a crash would lose it. */
    setvbuf(stdout, NULL, _IONBF, 0);
    setvbuf(stderr, NULL, _IONBF, 0);
    atexit(T_exited);
    T_limit_the_call();
}

/* Begins an example. It is true only in the copy that must now make the call. */
int T_call(const char *call)
{
    T_examples++;
    if (T_examples == T_chosen) {
        T_prepare_copy();
        return 1;
    }
    if (T_chosen)
        return 0;

    T_save("T_in.tmp", T_input);
    enum T_ending ending = T_run_copy(T_examples);
    remove("T_in.tmp");

    T_called = call;
    T_yours = T_take("T_result.tmp");
    if (ending == T_STOPPED)
        T_yours = "no result: it does not end, so it was stopped";
    if (ending == T_CRASHED)
        T_yours = "no result: it crashes";

    T_printed = T_take("T_out.tmp");
    T_shown = T_text("%s%s", T_printed, T_take("T_err.tmp"));
    if (*T_shown)
        T_debug = T_shown;
    return 0;
}

/* Ends the tests, unless T_yours is as it should be. */
void T_expect(const char *should_be)
{
    if (T_chosen || strcmp(T_yours, should_be) == 0)
        return;
    printf("WRONG  STEP %-3s %s\n", T_step, T_called);
    T_note("rule", T_rule, 1);
    T_note("before", T_before, 1);
    T_note("printed", T_shown, 12);
    T_note("yours", *T_yours ? T_yours : "(nothing)", 1);
    T_note("should be", should_be, 1);
    if (T_watch)
        T_note("watch", T_text("your calls, with this at the top of %s", T_watch), 2);
    _Exit(1);
}

void T_begin(int argc, char *argv[])
{
    setvbuf(stdout, NULL, _IONBF, 0);
    T_program = argv[0];
    T_chosen = argc > 1 ? atoi(argv[1]) : 0;
}

void T_run(const char *step, const char *name, void (*examples)(void))
{
    T_step = step;
    T_watch = T_before = T_debug = NULL;
    examples();
    if (!T_chosen) {
        printf("ok     STEP %-3s %s\n", step, name);
        T_note("printed", T_debug, 3);
    }
}

/* Ends the tests. also_not_tested has the lines that are only for this exercise. */
void T_end(const char *also_not_tested)
{
    if (T_chosen)
        _Exit(2); /* A copy gets here only if there is no example with its number. */

    puts("\nAll the examples pass. These things were not tested:");
    fputs(also_not_tested, stdout);
    puts("- Other inputs. Work some out by hand, and add them to test.c.");
    puts("- Your main. Run your program, as the top of " T_YOUR_FILE " says.");
    puts("- Reading a variable that has no value yet. Look for warnings from:");
    puts("      cc -O1 -Wall " T_YOUR_FILE " -o mine -lm");
    if (!T_CHECKS_MEMORY) {
        puts("- Going outside an array. On Linux or macOS, test again with memory checks:");
        puts("      cc -g -fsanitize=address,undefined test.c -o test -lm && ./test");
    }
    _Exit(0);
}

/* How many spare places lie on each side of an array that your function gets.
 * They make a slip repeatable, but would hide it from the memory checks. */
enum { T_SPARE = T_CHECKS_MEMORY ? 0 : 20 };

/* A copy of some numbers, with filler in the spare places around them. */
int *T_array(const int numbers[], int count, int filler)
{
    int places = T_SPARE + count + T_SPARE;
    int *array = malloc(places * sizeof *array);

    for (int i = 0; i < places; i++)
        array[i] = filler;
    return memcpy(array + T_SPARE, numbers, count * sizeof *array);
}

/* Counts how often it is called from deeper in the stack than ever before. */
int T_depths;

void T_mark(void)
{
    static size_t deepest = (size_t)-1;
#if T_CHECKS_MEMORY
    /* The memory checks may keep a local variable away from the stack. */
    size_t place = (size_t)__builtin_frame_address(0);
#else
    char here;
    size_t place = (size_t)&here;
#endif

    if (place < deepest) {
        deepest = place;
        T_depths++;
    }
}

/* ---- The rest is only for this exercise. ---- */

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
#include T_YOUR_FILE
#undef main

const char *T_rolls = ""; /* the rolls that are left */
int T_trial;              /* while next_roll is tried out, what rand gave it last */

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
    int roll = *T_rolls++ - '0';
    int sixth = RAND_MAX / 36 * 6;

    for (int tries = 0; tries < 6000; tries++) {
        int start_of_sixth = sixth * ((roll - 1 + tries) % 6);

        T_trial = start_of_sixth + 600 + roll - 2 + tries / 6 * (sixth / 1200);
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
    rolls_then = T_rolls;
    seed_then = seed;
}

void T_block_has(const char *fields)
{
    if (T_call("struct block")) {
#if defined pos_x || defined pos_y || defined jump_x || defined jump_y
        T_result("fields are missing");
#endif
        T_result(fields);
    }
    T_expect(fields);
}

void T_position(int square, const char *right)
{
    int x = 777, y = 777;

    if (T_call(T_text("position(%d, &x, &y)", square))) {
        position(square, &x, &y);
        T_result(T_text("x %d, y %d", x, y));
    }
    T_expect(right);
}

const char *T_kind(unsigned kind)
{
    const char *names[] = {"PLAIN", "SNAKE", "STAIRS", "BOOST", "TRAP", "PENALTY"};

    return kind < 6 ? names[kind] : "unknown";
}

void T_text_of(int data, const char *right)
{
    if (T_call(T_text("make_block(%d)", data))) {
        block b = make_block(data);

        T_result(T_text("text \"%.24s\", data %d", b.text, (int)b.data));
    }
    T_expect(T_text("text \"%s\", data %d", right, data));
}

void T_fields_of(int data, const char *right)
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

block T_board[10][10];

void T_move(int from, int roll, const char *right)
{
    if (T_call(T_text("step(board, %d, %d)", from, roll))) {
        build_board(T_board);
        struct move move = step(T_board, from, roll);

        T_result(T_text("roll %d, from %d, landed %d, type %s, to %d", move.roll, move.from,
                        move.landed, T_kind(move.type), move.to));
    }
    T_expect(T_text("roll %d, from %d, %s", roll, from, right));
}

/* Like T_call, and it makes the board and the rolls ready. */
int T_call_with(const char *rolls, const char *call)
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
        T_rule = "every roll is a new throw of the die";
        T_watch = NULL;
        T_expect("one srand, before the first roll");
    }
    T_debug = NULL;
    return 0;
}

void T_take_all_rolls(void)
{
    if (*T_rolls)
        T_result(T_text("it stops, and never rolls %s", T_rolls + strspn(T_rolls, " ")));
}

int T_moves; /* what play_single returned */

/* True in the copy, once play_single has played the whole game. */
int T_play(int square, const char *rolls)
{
    T_watch = "play_single:\nprintf(\"square %d, made %d\\n\", square, made);";
    if (!T_call_with(rolls, T_text("play_single(board, %d, 0)", square)))
        return 0;
    T_moves = play_single(T_board, square, 0);
    T_take_all_rolls();
    return 1;
}

void T_ends(int square, const char *rolls)
{
    if (T_play(square, rolls))
        T_result("it rolls until the player is on 100");
    T_expect("it rolls until the player is on 100");
}

void T_game_calls_itself(int square, const char *rolls)
{
    if (T_play(square, rolls))
        T_result(T_depths > 1 ? "each roll in a call of its own" : "all rolls in one call");
    T_expect("each roll in a call of its own");
}

/* Like strstr, but it finds the last place. */
const char *T_last(const char *text, const char *part)
{
    const char *last = NULL;

    for (; (text = strstr(text, part)); text++)
        last = text;
    return last;
}

/* The moves that were printed in print_move's words, as in "move 2, move 1".
 * The game began on square, and met only plain squares. */
const char *T_printed_moves(int square, const char *rolls)
{
    const char *lines[10];
    int count = 0;

    for (; *rolls && count < 10; rolls++) {
        if (*rolls == ' ')
            continue;
        lines[count++] = T_text("Rolled %c, %d", *rolls, square);
        square += *rolls - '0';
    }

    const char *order = "";
    for (const char *rest = T_printed; *rest; rest++)
        for (int move = 0; move < count; move++)
            if (strncmp(rest, lines[move], strlen(lines[move])) == 0)
                order = T_text("%.40s%smove %d", order, *order ? ", " : "", move + 1);
    return order;
}

/* In your own words, only the squares show the order. It is clearly wrong if
 * the square after move 2 is last named later than the square after move 1. */
int T_names_squares_forwards(int square, const char *rolls)
{
    int first, second, third;

    if (sscanf(rolls, "%d %d %d", &first, &second, &third) < 3)
        return 0;

    const char *after_first = T_last(T_printed, T_text("%d", square + first));
    const char *after_second = T_last(T_printed, T_text("%d", square + first + second));
    return after_first && after_second && after_second > after_first;
}

void T_order_of(int square, const char *rolls, const char *right)
{
    if (T_play(square, rolls))
        T_result("");

    int has_ended_well = *T_yours == '\0';
    if (has_ended_well) {
        const char *order = T_printed_moves(square, rolls);

        if (*order)
            T_yours = order;
        else if (T_printed[strspn(T_printed, " \n")] == '\0')
            T_yours = "no move is printed";
        else if (T_names_squares_forwards(square, rolls))
            T_yours = "the first move first";
        else
            T_yours = right;
    }
    T_expect(right);
}

void T_count_of(int square, const char *rolls, const char *right)
{
    if (T_play(square, rolls))
        T_result(T_text("%d", T_moves));
    T_expect(right);
}

/* Whether the output has one of these phrases, which a | separates. */
int T_says(const char *phrases)
{
    /* The output becomes words in lower case, with one space around each. */
    char *words = T_text(" %s ", T_printed);
    char *end = words + 1;

    for (const char *rest = end; *rest; rest++) {
        char c = *rest >= 'A' && *rest <= 'Z' ? *rest - 'A' + 'a' : *rest;

        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
            *end++ = c;
        else if (end[-1] != ' ')
            *end++ = ' ';
    }
    *end = '\0';

    for (char *phrase = strtok(T_text("%s", phrases), "|"); phrase; phrase = strtok(NULL, "|"))
        if (strstr(words, phrase))
            return 1;
    return 0;
}

int T_names_as_winner(int n)
{
    return T_says(T_text("%d wins |%d won |%d has won |%d is the winner |%d beat|"
                         "winner is player %d |winner player %d ", n, n, n, n, n, n, n));
}

/* Whether the last line is still that of a game, "... finished in 7 moves." */
int T_ends_with_a_game(void)
{
    const char *finished = T_last(T_printed, " finished in ");
    const char *rest = finished ? strchr(finished, '\n') : NULL;

    if (!rest || rest[strspn(rest, " \n")] != '\0')
        return 0;
    return strncmp(rest - strlen(" moves."), " moves.", strlen(" moves.")) == 0;
}

/* The result that the duel has printed, or NULL if its words are not clear. */
const char *T_printed_result(void)
{
    int names_first = T_names_as_winner(1);
    int names_second = T_names_as_winner(2);
    int names_draw = T_says(" draw | tie | tied | neither ");

    if (names_first + names_second + names_draw > 1)
        return NULL;
    if (names_first)
        return "player 1 wins";
    if (names_second)
        return "player 2 wins";
    if (names_draw)
        return "a draw";
    return T_ends_with_a_game() ? "no winner and no draw" : NULL;
}

/* The words are yours to choose, so only those that are clearly wrong fail. */
void T_duel(const char *first, const char *second, const char *right)
{
    if (T_call_with(T_text("%s   %s", first, second), "play_duel(board)")) {
        atexit(T_take_all_rolls);
        play_duel(T_board);
        exit(0);
    }

    if (strcmp(T_yours, T_EXITS) == 0) {
        const char *result = T_printed_result();

        T_yours = result ? result : right;
        while (strlen(T_shown) > 150 && strchr(T_shown + 1, '\n'))
            T_shown = strchr(T_shown + 1, '\n'); /* Only the end matters. */
    }
    T_expect(right);
}
