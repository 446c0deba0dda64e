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

/* Each `if` and `return` in your file notes how many calls deep it is. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#define if(...) if (T_mark(), __VA_ARGS__)
#define return for (T_mark();;) return

/* Your file becomes a part of this one, without its main. */
#define main T_your_main
#include T_YOUR_FILE
#undef main
#undef if
#undef return

void T_apply(long long current, char sign, int number, const char *right)
{
    long long next = 777;

    if (T_call(T_text("step(%.0f, '%c', %d, &next)", (double)current, sign, number))) {
        int fits = step(current, sign, number, &next);

        T_result(fits ? T_text("true, next %.0f", (double)next) : "false");
    }
    T_expect(right);
}

/* The puzzle, with the spaces that operations holds at first. */
int *T_arr, T_length;
char *T_operations;

/* Like T_call, and it makes the puzzle ready. */
int T_call_with(const char *function, const char *numbers, int target)
{
    int *values = malloc(strlen(numbers) * sizeof *values);

    T_length = 0;
    for (char *word = strtok(T_text("%s", numbers), ","); word; word = strtok(NULL, ","))
        values[T_length++] = atoi(word);
    T_arr = T_array(values, T_length, 0);

    char *places = calloc(T_SPARE + T_length + T_SPARE, 1);
    T_operations = strcpy(places + T_SPARE, T_text("%*s", T_length - 1, ""));

    return T_call(T_text("%s({%s}, %d, \"%s\", %d, 1, %d)", function, numbers, target,
                         T_operations, T_length, T_arr[0]));
}

void T_search(const char *numbers, int target, const char *right)
{
    if (T_call_with("search", numbers, target)) {
        int found = search(T_arr, target, T_operations, (size_t)T_length, 1, T_arr[0]);

        T_result(found ? T_text("true, operations \"%s\"", T_operations) : "false");
    }
    T_expect(right ? T_text("true, operations \"%s\"", right) : "false");
}

void T_search_calls_itself(const char *numbers, int target)
{
    if (T_call_with("search", numbers, target)) {
        search(T_arr, target, T_operations, (size_t)T_length, 1, T_arr[0]);
        T_result(T_depths >= T_length / 2 ? "a call for each number" : "no calls inside calls");
    }
    T_expect("a call for each number");
}

void T_answer(const char *numbers, int target, const char *right)
{
    if (T_call_with("find_operations", numbers, target)) {
        char *yours = find_operations(T_arr, target, T_operations, (size_t)T_length, 1, T_arr[0]);

        T_result(yours ? T_text("\"%s\"", yours) : "NULL");
    }
    T_expect(T_text("\"%s\"", right));
}
