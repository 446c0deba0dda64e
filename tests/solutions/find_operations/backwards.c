/* Right: it searches from the target, so it finds other solutions than ours. */
#include <stdio.h>
#include <string.h>

/* Works backwards: can the numbers up to arr[last] make target? */
int search(int arr[], int target, char ops[], int last)
{
    int number = arr[last];

    if (last == 0) return number == target;
    if (search(arr, target - number, ops, last - 1)) return ops[last - 1] = '+';
    if (search(arr, target + number, ops, last - 1)) return ops[last - 1] = '-';
    if (number == 0 && target == 0) return memset(ops, '*', last) != NULL;
    if (number == 0 || target % number != 0) return 0;
    return search(arr, target / number, ops, last - 1) && (ops[last - 1] = '*');
}

char *find_operations(int arr[], int expected_val, char operations[],
                      size_t arr_len, int cursor, int current)
{
    search(arr, expected_val, operations, arr_len - 1);
    return operations;
}

int main(void)
{
    int arr[] = {25, 12, 6, 10, 32, 8};
    char operations[] = "     ";

    puts(find_operations(arr, 44, operations, 6, 1, arr[0]));
}
