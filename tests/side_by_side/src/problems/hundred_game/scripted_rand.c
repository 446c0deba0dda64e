/* Takes the place of rand() in a student's 100 game. It gives the values in
 * $SIDE_BY_SIDE_VALUES, and ends the program when they are used up. Each call
 * leaves a mark in the output, and the depth of the stack in the log.
 * This follows toolchain/runtime.c. */
#define INPUT_IS_KEYS

WEAK int rand(void)
{
    static FILE *log;
    static char *values, *first_frame;
    char *frame = __builtin_frame_address(0);

    if (!log) {
        log = fopen(getenv("SIDE_BY_SIDE_LOG"), "w");
        values = getenv("SIDE_BY_SIDE_VALUES");
        first_frame = frame;
    }
    fputc('\036', stdout);
    fflush(stdout);
    if (!*values)
        _Exit(0);
    fprintf(log, "%ld\n", (long)(first_frame - frame));
    fflush(log);
    return strtol(values, &values, 10);
}

WEAK long random(void) { return rand(); }
