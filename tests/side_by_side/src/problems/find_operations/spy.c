/* Takes the place of a student's find_operations(), to log how their main calls it. */
#include <stdio.h>
#include <stdlib.h>

char *find_operations(int arr[], int expected_val, char operations[],
                      size_t arr_len, int cursor, int current)
{
    FILE *log = fopen(getenv("SIDE_BY_SIDE_LOG"), "w");

    fprintf(log, "%d %d %d %d %d", cursor, current, arr[0], expected_val, (int)arr_len);
    _Exit(fclose(log));
}
