/* Calls a student's dice() on one input. This follows toolchain/runtime.c. */

void side_by_side_call(int map_len, int *map, int *dice_val, int *output);

static int *read_numbers(int count)
{
    int *numbers = room(count * sizeof *numbers);

    for (int i = 0; i < count; i++)
        if (scanf("%d", &numbers[i]) != 1)
            abort();
    return numbers;
}

static int *copy(const int *numbers, int count)
{
    return memcpy(room(count * sizeof *numbers), numbers, count * sizeof *numbers);
}

int main(void)
{
    int map_len = *read_numbers(1), *output = room(sizeof *output);
    int *map = read_numbers(map_len);
    int *dice_val = read_numbers(5);
    FILE *answer = begin_call();

    for (int calls = atoi(getenv("SIDE_BY_SIDE_CALLS")); calls > 0; calls--) {
        *output = atoi(getenv("SIDE_BY_SIDE_OUTPUT"));
        side_by_side_call(map_len, copy(map, map_len), copy(dice_val, 5), output);
    }
    fprintf(answer, "%d\n", *output);
    _Exit(fclose(answer));
}
