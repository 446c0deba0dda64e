/* The machinery behind test.c. You do not need to read it, or to change it.
 *
 * For each example, the program starts a copy of itself to make that one call.
 * So it sees all that the call prints, and outlives a crash or an endless loop.
 * All names here and in test.c begin with T_, to keep out of the way of yours. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define T_FILES "<T_in.tmp >T_out.tmp 2>T_err.tmp"
#define T_EXITS "no result: it calls exit()"
#ifdef _WIN32
#include <process.h>
#include <signal.h>
#define T_COMMAND "\"\"%s\" %d " T_FILES "\""
__declspec(dllimport) void __stdcall Sleep(unsigned long milliseconds);
void T_timer(void *unused) { (void)unused, Sleep(3000), _Exit(9); }
#define T_LIMIT() (signal(SIGSEGV, _Exit), _beginthread(T_timer, 0, NULL))
#else
#define T_COMMAND "ulimit -c 0; ulimit -f 20000; ulimit -t 3; exec '%s' %d " T_FILES
#define T_LIMIT() (void)0
#endif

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

void T_save(const char *name, const char *text)
{
    FILE *file = fopen(name, "w");

    if (!file || fputs(text, file) == EOF || fclose(file) != 0)
        perror(name), _Exit(2);
}

/* A file's text, without any colours. It is empty if there is no such file. */
char *T_load(const char *name)
{
    static char text[1 << 19];
    FILE *file = fopen(name, "r");
    size_t length = 0;

    for (int c, is_code = 0; file && length < sizeof text && (c = getc(file)) != EOF;) {
        if (c == '\033' || is_code)
            is_code = c < 'A' || c == '[';
        else if (c != '\0' && c != '\r')
            text[length++] = (char)c;
    }
    if (file)
        fclose(file);
    return T_text("%.*s", (int)length, text);
}

/* Writes the first few lines of text, if there is any, under the call. */
void T_note(const char *label, const char *text, int most)
{
    for (char *line = strtok(T_text("%s", text ? text : ""), "\n"); line && most >= 0;
         line = strtok(NULL, "\n"), label = "")
        printf("       %-11s%.200s\n", label, most-- > 0 ? line : "...");
}

/* Ends the copy, with this as what the call gave. */
void T_result(const char *text)
{
    fflush(NULL);
    T_save("T_result.tmp", text);
    _Exit(0);
}

void T_exited(void) { T_result(T_EXITS); }

/* Begins an example. It is true only in the copy that must now make the call. */
int T_call(const char *call)
{
    if (T_chosen)
        return ++T_examples == T_chosen;
    T_save("T_in.tmp", T_input);
    int status = system(T_text(T_COMMAND, T_program, ++T_examples));
    /* These are the signals of the limits in T_COMMAND. */
    int is_stopped = status % 128 == 9 || status % 128 == 24 || status % 128 == 25;

    T_called = call;
    T_yours = status == 0  ? T_load("T_result.tmp")
              : is_stopped ? "no result: it does not end, so it was stopped"
                           : "no result: it crashes";
    T_printed = T_load("T_out.tmp");
    T_shown = T_text("%s%s", T_printed, T_load("T_err.tmp"));
    T_debug = *T_shown ? T_shown : T_debug;
    remove("T_in.tmp"), remove("T_out.tmp"), remove("T_err.tmp"), remove("T_result.tmp");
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

/* Counts how often it is called from deeper in the stack than ever before. */
int T_depths;

void T_mark(void)
{
    static size_t deepest = (size_t)-1;
    char here;

    if ((size_t)&here < deepest)
        deepest = (size_t)&here, T_depths++;
}

void T_main(int argc, char *argv[], void (*steps)(void))
{
    setvbuf(stdout, NULL, _IONBF, 0);
    T_program = argv[0];
    T_chosen = argc > 1 ? atoi(argv[1]) : 0;
    if (T_chosen)
        T_LIMIT(), atexit(T_exited);
    else if (T_COMMAND[0] != '"' && strchr(T_program, '\''))
        puts("Run this from its own folder: its path has a ' in it."), _Exit(2);
    steps();
    if (!T_chosen)
        puts("All steps are done.");
    _Exit(T_chosen ? 2 : 0);
}
