/* A right program, a statement to a line, for the tests to change one line of. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SIGNS[] = "+-*";

int search(int arr[], int target, char ops[], int len, int cursor, long long current)
{
    if (cursor == len) return current == target;
    for (int i = 0; i < 3; i++) {
        long long next = i == 0 ? current + arr[cursor] : i == 1 ? current - arr[cursor] : current * arr[cursor];
        int is_last = cursor == len - 1;
        ops[cursor - 1] = SIGNS[i];
        if (search(arr, target, ops, len, cursor + 1, next)) return 1;
    }
    ops[cursor - 1] = ' ';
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
    int arr[] = {25, 12, 6, 10, 32, 8};
    char operations[] = "     ";

    puts(find_operations(arr, 44, operations, 6, 1, arr[0]));
}
