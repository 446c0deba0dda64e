/* Linked into every C and C++ program, ahead of its problem's own support. It
 * tells where a crash happened, keeps what was printed before, and takes the
 * waiting out of a run. src/run/crash.rs reads the lines that it writes. */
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

/* A student's own function of the same name wins. */
#define WEAK __attribute__((weak))

/* A student may call a global `dup` or `raise`, so names that are not in every
 * beginner's headers are looked up in the library itself. */
#define LIBC(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

/* The clock begins at the same time in every run. Pauses take no real time, but
 * move it on, and so does each reading: a little, so that waiting loops end. */
static double seconds;

static int pass(double time) { return seconds += time, 0; }

WEAK unsigned sleep(unsigned time) { return pass(time); }
WEAK int usleep(useconds_t time) { return pass(time / 1e6); }
WEAK int nanosleep(const struct timespec *time, struct timespec *left) { return pass(time->tv_sec + time->tv_nsec / 1e9); }
WEAK int system(const char *command) { return pass(command && !strstr(command, "cl")); } /* not cls or clear */
WEAK clock_t clock(void) { return pass(0.01), seconds * CLOCKS_PER_SEC; }

WEAK time_t time(time_t *copy)
{
    /* A person needs a second to press a key. The C libraries of Linux and macOS
     * all keep their place in the input within the first two words of a FILE. */
    static char *typed[2];

    pass(memcmp(typed, stdin, sizeof typed) != 0);
    memcpy(typed, stdin, sizeof typed);
    pass(0.0001);
    return copy ? (*copy = 1500000000 + seconds) : 1500000000 + seconds;
}

/* What a crash means just now, if it cannot be in the student's code. */
static const char *crash_means;

static void tell_where(const char *words)
{
    fflush(stdout);
    if (words)
        fprintf(stderr, "\nside_by_side: %s", words);
#ifdef __GLIBC__
    extern char __executable_start, __etext;
    void *frames[32];
    int count = LIBC(backtrace)(frames, 32);

    for (int i = 0; i < count; i++) {
        char *call = (char *)frames[i] - 1;
        if (call > &__executable_start && call < &__etext)
            fprintf(stderr, "\nside_by_side: program+%#lx", (long)(call - &__executable_start));
    }
#endif
    fputc('\n', stderr);
}

static char **stack_top;

/* Where the stack ended at a crash, or NULL on a system that is not known here. */
static char *stack_pointer(ucontext_t *context)
{
#if defined __linux__ && defined __x86_64__
    return (char *)context->uc_mcontext.gregs[REG_RSP];
#elif defined __linux__ && defined __aarch64__
    return (char *)context->uc_mcontext.sp;
#else
    return NULL;
#endif
}

static void on_crash(int number, siginfo_t *details, void *context)
{
    char *address = details->si_addr, *end = stack_pointer(context);
    int is_stack = number == SIGSEGV && end && address >= end - 256 && address < (char *)stack_top;

    tell_where(crash_means ? crash_means : is_stack ? "out of stack" : NULL);
    LIBC(raise)(number);
}

/* The sanitizers are slow to start, so one start serves many runs. Each is a
 * file in this folder, named by its number: a line for each variable of its
 * environment, an empty line, and its input. Only the children return. */
static void serve(const char *folder)
{
    for (int number = 0, status;; number++) {
        char *line = malloc(1 << 16);

        snprintf(line, 1 << 16, "%s/%d", folder, number);
        if (LIBC(access)(line, R_OK) != 0)
            _Exit(0);
        if (LIBC(fork)() == 0) {
            LIBC(alarm)(2);
            if (!freopen(line, "r", stdin))
                _Exit(1);
            for (; fgets(line, 1 << 16, stdin) && *line != '\n'; line = malloc(1 << 16))
                line[strcspn(line, "\n")] = '\0', LIBC(putenv)(line);
            return;
        }
        if (LIBC(wait)(&status) < 0 || status != 0)
            _Exit(1);
    }
}

__attribute__((constructor)) static void prepare(void)
{
    extern char **environ; /* At first it lies at the top of the stack, which grows down. */
    static char spare_stack[1 << 17];
    stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    struct sigaction action = {.sa_sigaction = on_crash};
    int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};

    stack_top = environ;
    setvbuf(stdout, NULL, getenv("SIDE_BY_SIDE_SHOW") ? _IONBF : _IOLBF, 0);
    if (getenv("SIDE_BY_SIDE_SANITIZED")) {
        fputs("side_by_side: started\n", stderr);
        if (getenv("SIDE_BY_SIDE_RUNS"))
            serve(getenv("SIDE_BY_SIDE_RUNS"));
        return; /* The sanitizers tell of crashes themselves. */
    }
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    LIBC(sigaltstack)(&stack, NULL);
    for (int i = 0; i < sizeof crashes / sizeof *crashes; i++)
        LIBC(sigaction)(crashes[i], &action, NULL);
}

/* The rest is for drivers, which call one function of the student's. */

/* Zeroed memory. The sanitizers get the exact size, so that they see a step
 * outside it. Other builds get a margin, so that such a step does no harm. */
static void *room(size_t size)
{
    size_t margin = getenv("SIDE_BY_SIDE_SANITIZED") ? 0 : 256;

    return (char *)calloc(size + 2 * margin, 1) + margin;
}

static void on_exit_call(void)
{
    tell_where("It called exit() instead of returning.");
    _Exit(1);
}

/* Gives the stream for the answer. What the function prints is thrown away,
 * unless the run is made to show just that. */
static FILE *begin_call(void)
{
    int is_to_show = getenv("SIDE_BY_SIDE_SHOW") != NULL;
    FILE *answer = is_to_show ? fopen("/dev/null", "w") : LIBC(fdopen)(LIBC(dup)(STDOUT_FILENO), "w");

    if (!answer || !(is_to_show || freopen("/dev/null", "w", stdout)))
        abort();
    atexit(on_exit_call);
    return answer;
}
