/* Linked into every C and C++ program. It takes the waiting out of a run, tells
 * where a crash happened, and keeps what was printed before the crash.
 * src/run/ reads the lines that it writes to standard error.
 *
 * A problem's own support is compiled after this, as part of the same file. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <execinfo.h>
#endif

/* Marks a function that gives way to a student's own function of the same name. */
#define WEAK __attribute__((weak))

/* A student may have a global called `dup` or `raise`. So a function that is not
 * in every beginner's headers is called as LIBC(dup)(...), which looks it up in
 * the library itself. */
#define LIBC(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

/* ---- A clock that is the same in every run ----
 *
 * A pause takes no real time, but moves this clock on. Each reading moves it on a
 * little too, so that a loop which waits for the time to change comes to an end. */

#define START_OF_CLOCK 1500000000 /* what time() gives at first: a day in 2017 */
#define SECONDS_PER_CALL_OF_CLOCK 0.01
#define SECONDS_PER_CALL_OF_TIME 0.0001
#define SECONDS_PER_KEY 1 /* how long a person takes to press a key */

static double seconds_passed;

WEAK unsigned sleep(unsigned seconds)
{
    seconds_passed += seconds;
    return 0;
}

WEAK int usleep(useconds_t microseconds)
{
    seconds_passed += microseconds / 1e6;
    return 0;
}

WEAK int nanosleep(const struct timespec *duration, struct timespec *left)
{
    (void)left;
    seconds_passed += duration->tv_sec + duration->tv_nsec / 1e9;
    return 0;
}

/* Runs nothing. Homework calls system() either to clear the screen, with "cls" or
 * "clear", or else to wait, as with "pause". */
WEAK int system(const char *command)
{
    if (command != NULL && strstr(command, "cl") == NULL)
        seconds_passed += SECONDS_PER_KEY;
    return 0;
}

WEAK clock_t clock(void)
{
    seconds_passed += SECONDS_PER_CALL_OF_CLOCK;
    return seconds_passed * CLOCKS_PER_SEC;
}

/* Whether the program has read any input since the last call of this. The C
 * libraries of Linux and macOS all keep their place in the input within the first
 * two words of a FILE, so it is enough to see whether those have changed. */
static int has_read_more_input(void)
{
    static char *words_at_last_call[2];
    int has_changed = memcmp(words_at_last_call, stdin, sizeof words_at_last_call) != 0;

    memcpy(words_at_last_call, stdin, sizeof words_at_last_call);
    return has_changed;
}

WEAK time_t time(time_t *copy)
{
    if (has_read_more_input())
        seconds_passed += SECONDS_PER_KEY;
    seconds_passed += SECONDS_PER_CALL_OF_TIME;

    time_t now = START_OF_CLOCK + seconds_passed;
    if (copy != NULL)
        *copy = now;
    return now;
}

/* ---- Crashes ---- */

/* A driver sets this to a sentence before it does something that can only crash
 * for one reason, such as reading the string that the student's function gave. */
static const char *crash_means;

/* The highest address of the stack, which grows down from there. */
static char **stack_top;

/* Writes the explanation, if there is one, and then the address of each call that
 * is under way. The checker turns those addresses into the student's lines. */
static void report_bad_end(const char *explanation)
{
    fflush(stdout);
    if (explanation != NULL)
        fprintf(stderr, "\nside_by_side: %s", explanation);

#ifdef __GLIBC__
    enum { MOST_CALLS = 32 };
    extern char __executable_start, __etext; /* where the program's own code begins and ends */
    void *return_addresses[MOST_CALLS];
    int call_count = LIBC(backtrace)(return_addresses, MOST_CALLS);

    for (int i = 0; i < call_count; i++) {
        /* A call returns to the instruction after it, which may be on the next line. */
        char *call = (char *)return_addresses[i] - 1;

        if (call > &__executable_start && call < &__etext)
            fprintf(stderr, "\nside_by_side: program+%#lx", (long)(call - &__executable_start));
    }
#endif
    fputc('\n', stderr);
}

/* Where the stack ended at a crash, or NULL on a system that is not known here. */
static char *stack_pointer(ucontext_t *context)
{
#if defined __linux__ && defined __x86_64__
    return (char *)context->uc_mcontext.gregs[REG_RSP];
#elif defined __linux__ && defined __aarch64__
    return (char *)context->uc_mcontext.sp;
#else
    (void)context;
    return NULL;
#endif
}

/* Whether a segmentation fault at this address means that the stack is used up.
 * An address within the stack can fail for no other reason. */
static int is_stack_overflow(char *bad_address, ucontext_t *context)
{
    enum { USABLE_BELOW_END = 256 }; /* A function may write a little below the stack pointer. */
    char *stack_end = stack_pointer(context);

    if (stack_end == NULL)
        return 0;
    return bad_address >= stack_end - USABLE_BELOW_END && bad_address < (char *)stack_top;
}

/* Reports a crash, and then lets the same signal end the program. */
static void on_crash(int signal_number, siginfo_t *details, void *context)
{
    if (crash_means != NULL)
        report_bad_end(crash_means);
    else if (signal_number == SIGSEGV && is_stack_overflow(details->si_addr, context))
        report_bad_end("out of stack");
    else
        report_bad_end(NULL);

    LIBC(raise)(signal_number);
}

/* Has on_crash() called at the first signal that means a crash. */
static void catch_crashes(void)
{
    /* The handler needs a stack of its own, for when the program's is used up. */
    static char spare_stack[128 * 1024];
    stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    LIBC(sigaltstack)(&stack, NULL);

    struct sigaction action = {.sa_sigaction = on_crash};
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;

    int crash_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    for (size_t i = 0; i < sizeof crash_signals / sizeof *crash_signals; i++)
        LIBC(sigaction)(crash_signals[i], &action, NULL);
}

/* ---- Many runs from one start ----
 *
 * A start is slow, above all with the sanitizers, so a program can be started once
 * and then copy itself for each run. The runs are files in one folder, named 0, 1,
 * 2 and so on. Each has a line NAME=value for each variable of the run's
 * environment, then an empty line, and then the run's input. */

enum { LONGEST_RUN_LINE = 64 * 1024, SECONDS_PER_RUN = 2 };

/* Sets a variable for each line NAME=value of the input, up to an empty line. */
static void read_environment(void)
{
    static char line[LONGEST_RUN_LINE];

    while (fgets(line, sizeof line, stdin) != NULL && line[0] != '\n') {
        char *equals_sign = strchr(line, '=');

        if (equals_sign == NULL)
            return;
        line[strcspn(line, "\n")] = '\0';
        *equals_sign = '\0';
        setenv(line, equals_sign + 1, 1);
    }
}

/* Gives this process the environment and the input that a run's file holds. */
static void load_run(const char *path)
{
    if (freopen(path, "r", stdin) == NULL)
        _Exit(1);
    read_environment();
}

/* Makes a child process for each run in turn. Only the children return from here,
 * and go on into main(). The parent exits with 0 if they all did, and else with 1. */
static void fork_for_each_run(const char *folder)
{
    char *path = malloc(LONGEST_RUN_LINE);

    for (int number = 0;; number++) {
        snprintf(path, LONGEST_RUN_LINE, "%s/%d", folder, number);
        if (LIBC(access)(path, R_OK) != 0)
            _Exit(0); /* There are no more runs. */

        int is_child = LIBC(fork)() == 0;
        if (is_child) {
            LIBC(alarm)(SECONDS_PER_RUN);
            load_run(path);
            return;
        }

        int status;
        if (LIBC(wait)(&status) < 0 || status != 0)
            _Exit(1);
    }
}

/* ---- The start of every run ---- */

/* As a constructor, this runs before main(). */
__attribute__((constructor)) static void prepare(void)
{
    extern char **environ;
    stack_top = environ; /* At the start, the environment lies at the top of the stack. */

    /* Each line is written at once, so that it is kept if the program is stopped. In a run
     * that is shown to a person, even part of a line keeps its place among the errors. */
    int is_to_show = getenv("SIDE_BY_SIDE_SHOW") != NULL;
    setvbuf(stdout, NULL, is_to_show ? _IONBF : _IOLBF, 0);

    /* The sanitizers report crashes themselves, so only other builds need our handler. */
    if (getenv("SIDE_BY_SIDE_SANITIZED") == NULL) {
        catch_crashes();
    } else {
        /* A sanitizer may fail before it gets here, and that is not the student's fault. */
        fputs("side_by_side: started\n", stderr);
    }

    const char *folder_of_runs = getenv("SIDE_BY_SIDE_RUNS");
    if (folder_of_runs != NULL)
        fork_for_each_run(folder_of_runs);
}

/* ---- For drivers, which have a main() that calls one function of the student's ---- */

/* Allocates zeroed memory to hand to that function. The sanitizers get the exact
 * size, so that they see a step outside it. Other builds get a margin on both
 * sides, so that such a step does no harm. */
__attribute__((unused)) static void *room(size_t size)
{
    enum { MARGIN_BYTES = 256 };
    size_t margin = getenv("SIDE_BY_SIDE_SANITIZED") != NULL ? 0 : MARGIN_BYTES;
    char *block = calloc(margin + size + margin, 1);

    return block + margin;
}

/* A driver ends with _Exit(), so a call of exit() can only be the student's. */
static void on_exit_call(void)
{
    report_bad_end("It called exit() instead of returning.");
    _Exit(1);
}

/* A driver calls this just before the student's function, and writes the function's
 * answer to the stream that this gives. The output is then only that answer, or in a
 * run that is shown to a person, only what the function prints. */
__attribute__((unused)) static FILE *begin_call(void)
{
    FILE *answer;

    if (getenv("SIDE_BY_SIDE_SHOW") != NULL) {
        answer = fopen("/dev/null", "w");
    } else {
        /* The answer takes over the real output, and printf() writes to nowhere. */
        answer = LIBC(fdopen)(LIBC(dup)(STDOUT_FILENO), "w");
        if (freopen("/dev/null", "w", stdout) == NULL)
            abort();
    }
    if (answer == NULL)
        abort();

    atexit(on_exit_call);
    return answer;
}

/* A driver calls this after each answer, to learn whether its input has one more
 * case. That begins with a semicolon, and goes on as a run's file does. */
__attribute__((unused)) static int begin_next_case(void)
{
    char mark;

    if (scanf(" %c", &mark) != 1 || mark != ';')
        return 0;
    read_environment();
    return 1;
}
