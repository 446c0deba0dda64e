/* A right program, a rule to a line, from which the tests generate wrong ones. */
#include <stdio.h>
#include <string.h>

int search(int arr[], int target, char ops[], int len, int cursor, long long current)
{
    if (cursor == len) return current == target;

    int number = arr[cursor], is_last = cursor == len - 1, is_found = 0;
    char previous = cursor > 1 ? ops[cursor - 2] : ' ';
    long long next = current;
    (void)is_last, (void)previous; /* Only the changes use these. */

    for (int i = 0; i < 3; i++) {
        char sign = "+-*"[i];

        /* CONDITIONS: current == 0; current == 1; current < 0; current == target; current > target;
                       current == number; current > 10000; number == 0; number == 1; number == -1;
                       number < 0; number == target; number == arr[cursor - 1]; next == 0;
                       next == target; next < -1000; target == 0; target < 0; cursor == 1;
                       cursor == 8; is_last; len == 2; previous == '*'; previous == sign
           EXTRAS: if (sign == '+') continue; if (sign == '-') continue; if (sign == '*') continue;
                   current = next; next = current; next = number; ops[cursor - 1] = '+';
                   ops[cursor - 1] = ' '; break; return 1 */
        if (sign == '+') next = current + number;
        if (sign == '-') next = current - number;
        if (sign == '*') next = current * number;
        ops[cursor - 1] = sign;
        is_found = search(arr, target, ops, len, cursor + 1, next);
        if (is_found) return 1;
        ops[cursor - 1] = ' ';
        /* END */
    }
    return 0;
}

char *find_operations(int arr[], int expected_val, char operations[],
                      size_t arr_len, int cursor, int current)
{
    search(arr, expected_val, operations, arr_len, cursor, current);
    return operations;
}

int main(void)
{
    char line[20000], operations[1000];
    int arr[1000], target;

    while (scanf(" %19999[^\n]%d", line, &target) == 2) {
        int len = 0;
        for (int at = 0, used; sscanf(line + at, "%d%n", &arr[len], &used) == 1; at += used) len++;

        memset(operations, ' ', len - 1);
        operations[len - 1] = '\0';
        puts(find_operations(arr, target, operations, len, 1, arr[0]));
    }
    return 0;
}
