/* A right program, a statement to a line, for the tests to change one line of. */
#include <stdio.h>
#include <stdlib.h>

void dice(int map_len, int *map, int *dice_val, int *output)
{
    int last = map_len - 1, at, square, chained = 0;

    at = 0;
    for (int i = 0; i < 5; i++) {
        at += dice_val[i];
        if (at >= last) { at = last; break; }
    act:
        square = map[at];
        if (square == 1) i++;
        if (square == 2) at = at < 2 ? 0 : at - 2;
        if (square == 3) at++;
    }
    *output = at;
}
