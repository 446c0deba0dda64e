/* Linked into a student's 100 game in place of the library's rand(). It plays
 * the digits in $SIDE_BY_SIDE_ROLLS over and over, and logs each roll to a file
 * at once, so that the count survives a crash. All is weak, so a student's own
 * function of the same name wins. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WEAK __attribute__((weak))

enum { MOST_ROLLS = 2000 }; /* as in src/judge/scripts.rs */

WEAK int rand(void)
{
    static FILE *log;
    static size_t taken;
    const char *rolls = getenv("SIDE_BY_SIDE_ROLLS");

    if (!rolls || (!log && !(log = fopen("answer", "w"))))
        abort();
    if (taken == MOST_ROLLS)
        _Exit(0);
    char roll = rolls[taken++ % strlen(rolls)];
    fputc(roll, log);
    fflush(log);
    return roll - '1';
}

WEAK long random(void) { return rand(); }

/* Pauses and screen clearing are for people. */
WEAK unsigned sleep(unsigned seconds) { return (void)seconds, 0; }
WEAK int usleep(unsigned microseconds) { return (void)microseconds, 0; }
WEAK int system(const char *command) { return (void)command, 0; }
