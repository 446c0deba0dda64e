/* Right: the first call is (0, 0), and it prints as it goes. */
#include <stdio.h>
#include <string.h>

int search(int arr[], int target, char ops[], int len, int cursor, int current)
{
    printf("call %d\n", cursor);
    if (cursor == len) return current == target;
    int next[] = {current + arr[cursor], current - arr[cursor], current * arr[cursor]};
    for (int i = 0; i < 3; i++) {
        ops[cursor - 1] = "+-*"[i];
        if (search(arr, target, ops, len, cursor + 1, next[i])) return 1;
    }
    ops[cursor - 1] = ' ';
    return 0;
}

char *find_operations(int arr[], int expected_val, char operations[],
                      size_t arr_len, int cursor, int current)
{
    search(arr, expected_val, operations, arr_len, cursor + 1, current + arr[cursor]);
    return operations;
}

int main(void)
{
    int arr[] = {25, 12, 6, 10, 32, 8};
    char operations[] = "     ";

    puts(find_operations(arr, 44, operations, 6, 0, 0));
}
