/* Calls a student's find_operations() on each puzzle, prints its answer, and logs
 * how it recursed. This file is compiled as a continuation of toolchain/runtime.c,
 * which has the #includes, room(), begin_call() and begin_next_case().
 *
 * Arguments: cursor, current and arr_len, as first_call.rs spells them. With a
 * fourth, `operations` starts as an empty string. */

/* bridge.c defines the real one, which passes its arguments on to the student's
 * function. This one is for the build in which the student's own main runs. */
WEAK const char *side_by_side_call(int *arr, int expected_val, char *operations,
                                   int arr_len, int cursor, int current)
{
    return NULL;
}

/* In a build with -finstrument-functions, the compiler reports each call of the
 * student's functions, and each return, to the two __cyg_ functions below. A
 * call is recursive if its function is running already. */

enum {
    FIND_OPERATIONS_LEVEL = 1, /* At level 0 is the bridge. */
    MOST_LEVELS = 64,          /* Deeper calls are counted, but not remembered. */
    NO_LEVEL = MOST_LEVELS     /* Greater than any level that is remembered. */
};

/* The functions that are running, outermost first, and how many there are. */
static void *running[MOST_LEVELS];
static int running_count;

/* The level at which the present recursion began, and its recursive calls so far. */
static int recursion_level = NO_LEVEL;
static long recursion_calls;

/* The three figures for the log. `Trace` in recursion.rs says what they mean. */
static int greatest_depth;
static int greatest_find_operations_depth;
static long greatest_recursion_calls;

/* Notes a call of a function that is running `depth` times already, and whose
 * outermost call is at `first_level`. */
static void note_recursive_call(int depth, int first_level)
{
    /* The calls that were too deep to remember are taken to be of this function. */
    if (running_count > MOST_LEVELS)
        depth += running_count - MOST_LEVELS;

    if (depth > greatest_depth)
        greatest_depth = depth;
    if (first_level == FIND_OPERATIONS_LEVEL && depth > greatest_find_operations_depth)
        greatest_find_operations_depth = depth;

    if (first_level < recursion_level)
        recursion_level = first_level;
    recursion_calls++;
    if (recursion_calls > greatest_recursion_calls)
        greatest_recursion_calls = recursion_calls;
}

/* Runs at the start of each of the student's functions. */
void __cyg_profile_func_enter(void *function, void *caller)
{
    int times_running = 0;
    int first_level = NO_LEVEL;

    for (int level = 0; level < running_count && level < MOST_LEVELS; level++) {
        if (running[level] != function)
            continue;
        if (times_running == 0)
            first_level = level;
        times_running++;
    }
    if (times_running > 0)
        note_recursive_call(times_running, first_level);

    if (running_count < MOST_LEVELS)
        running[running_count] = function;
    running_count++;
}

/* Runs at the end of each. A recursion is over when its outermost call returns. */
void __cyg_profile_func_exit(void *function, void *caller)
{
    running_count--;
    if (running_count == recursion_level) {
        recursion_level = NO_LEVEL;
        recursion_calls = 0;
    }
}

static void write_log(void)
{
    FILE *log = fopen(getenv("SIDE_BY_SIDE_LOG"), "w");

    fprintf(log, "%d %d %ld", greatest_depth, greatest_find_operations_depth,
            greatest_recursion_calls);
    fclose(log);
}

/* Works out one argument of the first call, for a puzzle of n numbers. The word
 * is n, n-1, first, target, 3^(n-1) or a number. */
static int value_of(const char *word, int n, int first, int target)
{
    if (word[0] == 'n')
        return n + atoi(word + 1); /* What follows the n is "-1" or nothing. */
    if (word[0] == 'f')
        return first;
    if (word[0] == 't')
        return target;
    if (strchr(word, '^')) {
        unsigned power = 1;

        for (int i = 1; i < n; i++)
            power *= 3;
        return (int)power;
    }
    return atoi(word);
}

/* A result is printed up to its NUL, so that one in the wrong place shows. If
 * there is none, the printing stops this far past the end of the buffer. */
enum { MOST_EXTRA_CHARACTERS = 8 };

static void print_result(FILE *answer, const char *result, int n)
{
    const char *text = result ? result : "(NULL)";

    crash_means = "It returned a pointer that does not lead to a string.";
    fwrite(text, 1, LIBC(strnlen)(text, n + MOST_EXTRA_CHARACTERS), answer);
    fputc('\n', answer);
    crash_means = NULL;
}

/* The input is up to 1000 numbers, and then the target. */
enum { MOST_INPUTS = 1001 };

static void answer_one_puzzle(FILE *answer, char *argv[])
{
    int input[MOST_INPUTS];
    int input_count = 0;

    while (input_count < MOST_INPUTS && scanf("%d", &input[input_count]) == 1)
        input_count++;

    int n = input_count - 1;
    int target = input[n];
    int *arr = room(n * sizeof *arr);
    memcpy(arr, input, n * sizeof *arr);

    /* A space for each gap. room() gives zeros, so a NUL follows them. */
    char *operations = room(n);
    if (argv[4] == NULL)
        memset(operations, ' ', n - 1);

    int cursor = value_of(argv[1], n, arr[0], target);
    int current = value_of(argv[2], n, arr[0], target);
    int arr_len = value_of(argv[3], n, arr[0], target);

    const char *result = side_by_side_call(arr, target, operations, arr_len, cursor, current);
    print_result(answer, result, n);
}

/* Weak, for the build in which the student's own main runs. */
WEAK int main(int argc, char *argv[])
{
    if (argc < 4)
        return 1;

    FILE *answer = begin_call();
    do {
        answer_one_puzzle(answer, argv);
    } while (begin_next_case());
    write_log();

    /* Not exit(), which would be reported as the student's call of it. */
    _Exit(fclose(answer));
}
