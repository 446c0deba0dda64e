/* Calls a student's dice() on one input. The answer goes to a file, away from
 * anything the student prints. Arrays have their exact size, so that the
 * address sanitizer sees a step past the end. */
#include <stdio.h>
#include <stdlib.h>

void side_by_side_call(int map_len, int *map, int *dice_val, int *output);

static int *read_numbers(int count)
{
    int *numbers = malloc(count * sizeof *numbers);

    for (int i = 0; i < count; i++)
        if (!numbers || scanf("%d", &numbers[i]) != 1)
            abort();
    return numbers;
}

int main(void)
{
    int map_len = *read_numbers(1), output = 0;
    int *map = read_numbers(map_len);
    int *dice_val = read_numbers(5);
    FILE *answer = fopen("answer", "w");

    if (!answer || !freopen("/dev/null", "w", stdout))
        abort();
    side_by_side_call(map_len, map, dice_val, &output);
    fprintf(answer, "%d\n", output);
    return fclose(answer);
}
