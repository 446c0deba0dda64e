/* The machinery behind test.c. You do not need to read it, or to change it.
 *
 * The program starts itself a second time. That copy makes the calls, and writes
 * each one into a log before it makes it. So after a crash, the first copy can
 * still show which call that was. */
#include <ctype.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define TEST_COUNT(array) (int)(sizeof(array) / sizeof *(array))
#ifdef _WIN32
#define TEST_QUOTE '"'
#define TEST_COMMAND "\"\"%s\" calls > \"%s\"\""
#else
#define TEST_QUOTE '\''
#define TEST_COMMAND "exec '%s' calls > '%s'"
#endif
enum { TEST_LONGEST = 2000 };

const char *test_step;
/* All that the call has printed: in the starter's own printing functions, and
 * anywhere else. */
char test_output[TEST_LONGEST], test_debug[TEST_LONGEST];
char test_step_debug[TEST_LONGEST];

/* Like sprintf, but it returns the text, which lasts for the next few calls. */
const char *test_text(const char *format, ...)
{
    static char texts[16][TEST_LONGEST];
    static unsigned next;
    char *text = texts[next++ % 16];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, TEST_LONGEST, format, arguments);
    va_end(arguments);
    return text;
}

const char *test_list(const int numbers[], int count)
{
    const char *text = "";

    for (int i = 0; i < count; i++)
        text = test_text("%s%s%d", text, i > 0 ? ", " : "", numbers[i]);
    return text;
}

/* Writes the first few lines of text under the call. */
void test_note(const char *label, const char *text)
{
    for (int line = 0; line == 0 || *text; line++) {
        int length = (int)strcspn(text, "\n");

        if (line == 4) {
            printf("       %-11s...\n", "");
            break;
        }
        printf("       %-11s%.*s\n", line == 0 ? label : "", length, text);
        text += length + (text[length] == '\n');
    }
    fflush(stdout);
}

/* Says which call comes next. */
void test_call(const char *call)
{
    test_output[0] = test_debug[0] = '\0';
    printf("WRONG  STEP %-3s %s\n", test_step, call);
    fflush(stdout);
}

/* Ends the tests, unless the two texts are the same. */
void test_expect(const char *yours, const char *should_be)
{
    if (strcmp(yours, should_be) != 0) {
        test_note("yours", *yours ? yours : "(nothing)");
        test_note("should be", should_be);
        exit(1);
    }
}

void test_run(const char *step, const char *name, void (*test)(void))
{
    test_step = step;
    test_step_debug[0] = '\0';
    test();
    printf("ok     STEP %-3s %s\n", step, name);
    if (test_step_debug[0])
        test_note("printed", test_step_debug);
}

/* Your printf and its like come here, with the name of the function. */
int test_print(const char *function, FILE *stream, const char *format, ...)
{
    char text[TEST_LONGEST];
    bool is_output = !strcmp(function, "view") || !strcmp(function, "print_move") ||
                     !strcmp(function, "play_game");
    char *kept = is_output && stream == stdout ? test_output : test_debug;
    va_list arguments;

    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (stream != stdout && stream != stderr)
        return fputs(text, stream);
    if (strlen(kept) + strlen(text) >= TEST_LONGEST)
        return length;
    strcat(kept, text);
    if (kept == test_debug && text[strspn(text, " \n")]) {
        test_note("printed", text + strspn(text, "\n"));
        strcpy(test_step_debug, test_debug + strspn(test_debug, "\n"));
    }
    return length;
}

/* Shows the steps that are done, and any call that never got its "ok". */
int test_show(FILE *log)
{
    static char line[TEST_LONGEST], call[20 * TEST_LONGEST];

    while (fgets(line, sizeof line, log)) {
        if (strncmp(line, "ok ", 3) == 0 || strncmp(line, "WRONG", 5) == 0)
            call[0] = '\0';
        if (!call[0] && line[0] != 'W')
            fputs(line, stdout);
        else if (strlen(call) + strlen(line) < sizeof call)
            strcat(call, line);
    }
    fputs(call, stdout);
    if (call[0] && !strstr(call, "       should be  "))
        test_note("yours", "no result: a crash, exit(), or a call that never ends");
    return call[0] != '\0';
}

void test_ignore(int signal_number)
{
    (void)signal_number;
}

int test_main(int argc, char *argv[], void (*steps)(void))
{
    if (argc > 1) {
        signal(SIGSEGV, _Exit);
        steps();
        puts("All steps are done.");
        return 0;
    }
    if (strchr(argv[0], TEST_QUOTE)) {
        printf("Run this from its own folder: its path has a %c in it.\n", TEST_QUOTE);
        return 2;
    }
    const char *name = test_text("%s.log", argv[0]);
    signal(SIGINT, test_ignore); /* Ctrl-C ends only the second copy. */
    int status = system(test_text(TEST_COMMAND, argv[0], name));
    FILE *log = fopen(name, "r");
    if (!log) {
        perror(name);
        return 2;
    }
    status = test_show(log) || status != 0;
    fclose(log);
    remove(name);
    return status;
}

#undef printf
#undef fprintf
#undef puts
#undef fputs
#undef putchar
#define printf(...) test_print(__func__, stdout, __VA_ARGS__)
#define fprintf(...) test_print(__func__, __VA_ARGS__)
#define puts(text) printf("%s\n", text)
#define fputs(text, stream) fprintf(stream, "%s", text)
#define putchar(character) printf("%c", character)
