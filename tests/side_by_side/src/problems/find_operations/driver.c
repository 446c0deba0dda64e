/* Calls a student's find_operations() on one puzzle, and logs how it recursed.
 * This follows toolchain/runtime.c.
 *
 * Arguments: cursor, current and arr_len, as first_call.rs spells them. */

WEAK const char *side_by_side_call(int *arr, int expected_val, char *operations,
                                   int arr_len, int cursor, int current) { return NULL; }

/* -finstrument-functions reports each call of the student's functions here. At
 * depth 0 is the bridge, and at depth 1 is find_operations. */
enum { DEEPEST = 64 };
static void *running[DEEPEST];
static int depth, recursion_began = DEEPEST, deepest, own_deepest;
static long recursive_calls, largest_recursion;

void __cyg_profile_func_enter(void *function, void *caller)
{
    int earlier = DEEPEST, again = 0;

    for (int i = (depth < DEEPEST ? depth : DEEPEST) - 1; i >= 0; i--)
        if (running[i] == function)
            earlier = i, again++;
    if (again > 0 && depth >= DEEPEST)
        again += depth - DEEPEST;
    if (again > deepest)
        deepest = again;
    if (again > own_deepest && earlier == 1)
        own_deepest = again;
    if (earlier < recursion_began)
        recursion_began = earlier;
    if (again > 0 && ++recursive_calls > largest_recursion)
        largest_recursion = recursive_calls;
    if (depth < DEEPEST)
        running[depth] = function;
    depth++;
}

void __cyg_profile_func_exit(void *function, void *caller)
{
    if (--depth == recursion_began)
        recursion_began = DEEPEST, recursive_calls = 0;
}

static int value_of(const char *word, int n, int first, int target)
{
    unsigned power = 1;

    for (int i = 1; i < n; i++)
        power *= 3;
    return word[0] == 'n'      ? n + atoi(word + 1)
           : word[0] == 'f'    ? first
           : word[0] == 't'    ? target
           : strchr(word, '^') ? (int)power
                               : atoi(word);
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
    int cursor = value_of(argv[1], n, arr[0], target), current = value_of(argv[2], n, arr[0], target);
    int arr_len = value_of(argv[3], n, arr[0], target);
    FILE *answer = begin_call();

    const char *result = side_by_side_call(arr, target, operations, arr_len, cursor, current);

    FILE *log = fopen(getenv("SIDE_BY_SIDE_LOG"), "w");
    fprintf(log, "%d %d %ld", deepest, own_deepest, largest_recursion);
    fclose(log);

    /* Up to the NUL, so that one in the wrong place shows. */
    crash_means = "It returned a pointer that does not lead to a string.";
    fwrite(result ? result : "(NULL)", 1, result ? LIBC(strnlen)(result, n + 8) : 6, answer);
    fputc('\n', answer);
    _Exit(fclose(answer));
}
