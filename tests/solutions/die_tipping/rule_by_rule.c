/* A right program, a rule to a line, from which the tests generate wrong ones. */
#include <stdio.h>
#include <stdlib.h>

enum { NORTH, EAST, SOUTH, WEST };

int grid[11][11], row, col, heading, up, north, east, moves_made, has_wrapped;

int is_outside(int r, int c)
{
    return r < 0 || r > 10 || c < 0 || c > 10;
}

int wrapped(int index)
{
    return (index % 11 + 11) % 11;
}

int *square(void)
{
    return &grid[wrapped(row)][wrapped(col)];
}

void move(void)
{
    int old_up = up, old_heading = heading, sum = 0, value = 0;
    (void)old_heading; /* Only the changes use this. */

    /* CONDITIONS: heading == NORTH; heading == WEST; heading == old_heading; up == 6; up == value;
                   sum == 6; sum == 7; sum == 12; value == 2; value == 4; value == 6; row == 0;
                   col == 10; row < 0; col > 10; row % 10 == 0 && col % 10 == 0; has_wrapped;
                   row == 5 && col == 5; moves_made == 0; moves_made == 100; moves_made > 255
       EXTRAS: heading = NORTH; heading = old_heading; heading = (heading + 2) % 4; up = old_up;
               up = 1, north = 2, east = 4; *square() = 1; row = col = 5; return */
    sum = *square() + up;
    value = sum > 6 ? sum - 6 : sum;
    *square() = value;
    if (value == 2) heading = (heading + 1) % 4;
    if (value == 3 || value == 4) heading = (heading + 2) % 4;
    if (value == 5) heading = (heading + 3) % 4;
    if (heading == NORTH) up = 7 - north, north = old_up;
    if (heading == EAST) up = 7 - east, east = old_up;
    if (heading == SOUTH) up = north, north = 7 - old_up;
    if (heading == WEST) up = east, east = 7 - old_up;
    row += (heading == SOUTH) - (heading == NORTH);
    col += (heading == EAST) - (heading == WEST);
    has_wrapped = is_outside(row, col);
    row = wrapped(row);
    col = wrapped(col);
    /* END */
    moves_made++;
}

void view(void)
{
    for (int i = 0; i < 9; i++) {
        int r = row + i / 3 - 1, c = col + i % 3 - 1, symbol = '?';

        /* CONDITIONS: r < 0; r > 10; c < 0; c > 10; r < 0 && c < 0; r < 0 && c > 10;
                       r > 10 && c < 0; r > 10 && c > 10; r == 0 && c == 10; has_wrapped
           EXTRAS: symbol = 'X'; symbol = '1'; has_wrapped = 0; heading = NORTH */
        symbol = '0' + grid[wrapped(r)][wrapped(c)];
        if (is_outside(r, c)) symbol = 'X';
        /* END */
        putchar(symbol);
        if (i % 3 == 2) putchar('\n');
    }
}

int main(void)
{
    char word[100], *end;
    long moves = 0, previous = 0;
    int is_ignored = 0, was_ignored = 0, views = 0;
    (void)previous, (void)was_ignored, (void)views; /* Only the changes use these. */

    for (int i = 0; i < 121; i++) grid[i / 11][i % 11] = 1;
    for (int i = 0; i < 9; i++) {
        if (scanf("%d", &grid[4 + i / 3][4 + i % 3]) != 1) return 1;
    }
    row = col = 5;
    heading = NORTH, up = 1, north = 2, east = 4;
    moves_made = has_wrapped = 0;

    while (scanf("%99s", word) == 1) {
        previous = moves;
        was_ignored = is_ignored;
        moves = strtol(word, &end, 10);
        is_ignored = *end || moves < 0 || moves > 100;

        /* CONDITIONS: is_ignored; was_ignored; is_ignored && was_ignored; *end; moves < 0;
                       moves > 100; moves == 1; moves == 100; moves == previous; previous == 100;
                       views == 0; views > 7; has_wrapped; row == 0; col == 10
           EXTRAS: heading = NORTH; up = 1, north = 2, east = 4; row = col = 5; *square() = 1;
                   moves = previous; move(); view(); break; continue */
        if (is_ignored) continue;
        if (moves == 0) break;
        for (int i = 0; i < moves && i < 1000; i++) move();
        view();
        /* END */
        views++;
    }
    return 0;
}
