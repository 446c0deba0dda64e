/* Calls a student's dice() on each input, and prints what it stored in *output.
 * This file is compiled as a continuation of toolchain/runtime.c, which has the
 * #includes, room(), begin_call() and begin_next_case(). */

/* Defined in bridge.c. It passes its arguments on to dice(). */
void side_by_side_call(int map_len, int *map, int *dice_val, int *output);

enum { DICE_COUNT = 5 };

static int *read_numbers(int count)
{
    int *numbers = malloc(count * sizeof *numbers);

    for (int i = 0; i < count; i++)
        if (scanf("%d", &numbers[i]) != 1)
            abort();
    return numbers;
}

static int *copy(const int *numbers, int count)
{
    return memcpy(room(count * sizeof *numbers), numbers, count * sizeof *numbers);
}

static void answer_one_case(FILE *answer)
{
    int map_len = *read_numbers(1);
    int *output = room(sizeof *output);
    int *map = read_numbers(map_len);
    int *dice_val = read_numbers(DICE_COUNT);
    int call_count = atoi(getenv("SIDE_BY_SIDE_CALLS"));

    /* Each call gets fresh copies, in case an earlier one changed its arrays. */
    for (int call = 0; call < call_count; call++) {
        *output = atoi(getenv("SIDE_BY_SIDE_OUTPUT"));
        side_by_side_call(map_len, copy(map, map_len), copy(dice_val, DICE_COUNT), output);
    }
    fprintf(answer, "%d\n", *output);
}

int main(void)
{
    FILE *answer = begin_call();

    do {
        answer_one_case(answer);
    } while (begin_next_case());

    /* Not exit(), which would be reported as the student's call of it. */
    _Exit(fclose(answer));
}
