/* Calls a student's find_operations() on one puzzle, and logs how it recursed.
 * This follows toolchain/runtime.c.
 *
 * Arguments: cursor (a number, n or n-1), current (0, first or target), arr_len (n or n-1). */

WEAK const char *side_by_side_call(int *arr, int expected_val, char *operations,
                                   int arr_len, int cursor, int current) { return NULL; }

/* -finstrument-functions reports each call of the student's functions here. At
 * depth 0 is the bridge, and at depth 1 is find_operations. */
enum { DEEPEST = 64 };
static void *running[DEEPEST];
static int depth, recursion_began = DEEPEST;
static long own_calls, recursive_calls, largest_recursion;

void __cyg_profile_func_enter(void *function, void *caller)
{
    int earlier = 0;

    while (earlier < depth && earlier < DEEPEST && running[earlier] != function)
        earlier++;
    if (earlier < depth && earlier < DEEPEST) {
        own_calls += earlier == 1;
        if (earlier < recursion_began)
            recursion_began = earlier;
        if (++recursive_calls > largest_recursion)
            largest_recursion = recursive_calls;
    }
    if (depth < DEEPEST)
        running[depth] = function;
    depth++;
}

void __cyg_profile_func_exit(void *function, void *caller)
{
    if (--depth == recursion_began)
        recursion_began = DEEPEST, recursive_calls = 0;
}

/* Weak, for the build in which the student's own main runs. */
WEAK int main(int argc, char *argv[])
{
    int input[1001], count = 0;

    while (count < 1001 && scanf("%d", &input[count]) == 1)
        count++;
    if (argc != 4)
        return 1;
    int n = count - 1, target = input[n];
    int *arr = memcpy(room(n * sizeof *arr), input, n * sizeof *arr);
    char *operations = memset(room(n), ' ', n - 1);
    int cursor = argv[1][0] == 'n' ? n + atoi(argv[1] + 1) : atoi(argv[1]);
    int current = strcmp(argv[2], "first") == 0 ? arr[0]
                  : strcmp(argv[2], "target") == 0 ? target : 0;
    int arr_len = strcmp(argv[3], "n") == 0 ? n : n - 1;
    FILE *answer = begin_call();

    const char *result = side_by_side_call(arr, target, operations, arr_len, cursor, current);

    FILE *log = fopen(getenv("SIDE_BY_SIDE_LOG"), "w");
    fprintf(log, "%ld %ld", own_calls, largest_recursion);
    fclose(log);

    /* Up to the NUL, so that one in the wrong place shows. */
    crash_means = "It returned a pointer that does not lead to a string.";
    fwrite(result ? result : "(NULL)", 1, result ? strnlen(result, n + 8) : 6, answer);
    fputc('\n', answer);
    _Exit(fclose(answer));
}
