/* Calls a student's find_operations() on one puzzle. The answer goes to a file,
 * away from anything the student prints. Arrays have their exact size, so that
 * the address sanitizer sees a step past the end.
 *
 * Arguments: cursor (0 or 1), current (0 or first), arr_len (n or n-1). */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *side_by_side_call(int *arr, int expected_val, char *operations,
                              int arr_len, int cursor, int current);

int main(int argc, char *argv[])
{
    int input[1001], count = 0;

    while (count < 1001 && scanf("%d", &input[count]) == 1)
        count++;
    int n = count - 1, target = input[n];
    int *arr = malloc(n * sizeof *arr);
    char *operations = calloc(n, 1);
    FILE *answer = fopen("answer", "w");
    if (argc != 4 || !arr || !operations || !answer ||
        !freopen("/dev/null", "w", stdout))
        abort();
    memcpy(arr, input, n * sizeof *arr);
    memset(operations, ' ', n - 1);

    int cursor = argv[1][0] - '0';
    int current = strcmp(argv[2], "first") == 0 ? arr[0] : 0;
    int arr_len = strcmp(argv[3], "n") == 0 ? n : n - 1;
    const char *result =
        side_by_side_call(arr, target, operations, arr_len, cursor, current);

    if (!result)
        fputs("NULL", answer);
    /* An early NUL is written too: it is not the space that belongs there. */
    for (int i = 0; result && i < n - 1 && (i == 0 || result[i - 1]); i++)
        fputc(result[i], answer);
    fputc('\n', answer);
    return fclose(answer);
}
