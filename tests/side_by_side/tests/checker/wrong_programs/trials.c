/* The program in PROGRAM_FILE, as a whole program. With `--trials` it answers many inputs in one
 * process. Then a semicolon ends each input, and each answer. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *trial_input;

#define WHOLE_PROGRAM
#define scanf(...) fscanf(trial_input, __VA_ARGS__)
#define main program_main
#include PROGRAM_FILE
#undef main

int main(int argc, char **argv)
{
    if (argc < 2 || strcmp(argv[1], "--trials") != 0) {
        trial_input = stdin;
        return program_main();
    }

    char *text = NULL;
    size_t capacity = 0;
    while (getdelim(&text, &capacity, ';', stdin) > 0) {
        trial_input = fmemopen(text, strlen(text) - 1, "r");
        program_main();
        fclose(trial_input);

        /* If the next input crashes the program, this answer is already out. */
        putchar(';');
        fflush(stdout);
    }
    free(text);
    return 0;
}
