/* Takes the place of rand() in a student's 100 game. It gives the values in
 * $SIDE_BY_SIDE_VALUES, and ends the program when they are used up. Each call
 * leaves a mark in the output, and a line in the log: the depth of calls,
 * the seed, and how many rolls ago that was set. This follows toolchain/runtime.c. */
#define INPUT_IS_KEYS

static unsigned seed = 1;
static unsigned since_seed;

WEAK void srand(unsigned new_seed)
{
    seed = new_seed;
    since_seed = 0;
}

WEAK void srandom(unsigned new_seed) { srand(new_seed); }

/* Counts frames, and not bytes, so that large locals make no difference. Each
 * frame begins with the address of its caller's, which lies higher up. */
static int depth_of_calls(void)
{
    char **frame = __builtin_frame_address(0);
    char **caller = (char **)*frame;
    int depth = 0;

    while (caller > frame && caller < stack_top) {
        depth++;
        frame = caller;
        caller = (char **)*frame;
    }
    return depth;
}

WEAK int rand(void)
{
    static FILE *log;
    static char *values;

    if (!log) {
        log = fopen(getenv("SIDE_BY_SIDE_LOG"), "w");
        values = getenv("SIDE_BY_SIDE_VALUES");
    }

    fputc('\036', stdout); /* ROLL_MARK in follow/trace.rs */
    fflush(stdout);
    if (!*values)
        _Exit(0);

    fprintf(log, "%d %u %u\n", depth_of_calls(), seed, since_seed++);
    fflush(log);
    return strtol(values, &values, 10);
}

WEAK long random(void) { return rand(); }
