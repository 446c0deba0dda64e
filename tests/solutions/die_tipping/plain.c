/* A right program, a statement to a line, for the tests to change one line of. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

int centre[9], grid[11][11], row, col, heading, up, north, east, moved;

void move(void)
{
    const int turn[] = {0, 0, 1, 2, 2, 3, 0};
    int was = grid[row][col], old = up, value, way;

    value = was + up > 6 ? was + up - 6 : was + up;
    grid[row][col] = value;
    heading = (heading + turn[value]) % 4;
    way = heading;
    if (way == 0) up = 7 - north, north = old;
    if (way == 1) up = 7 - east, east = old;
    if (way == 2) up = north, north = 7 - old;
    if (way == 3) up = east, east = 7 - old;
    row += (heading == 2) - (heading == 0);
    col += (heading == 1) - (heading == 3);
    row = (row + 11) % 11, col = (col + 11) % 11;
    moved = 1;
}

void view(void)
{
    for (int i = 0, r, c, off; i < 9; i++) {
        r = row + i / 3 - 1, c = col + i % 3 - 1;
        off = r < 0 || r > 10 || c < 0 || c > 10;
        putchar(off ? 'X' : '0' + grid[r][c]);
        if (i % 3 == 2) putchar('\n');
    }
}

int main(void)
{
    char word[100], *end;

    for (int i = 0; i < 9; i++) scanf("%d", &centre[i]);
    for (int i = 0; i < 121; i++) grid[i / 11][i % 11] = 1;
    for (int i = 0; i < 9; i++) grid[4 + i / 3][4 + i % 3] = centre[i];
    row = col = 5;
    heading = 0, up = 1, north = 2, east = 4;
    while (scanf("%99s", word) == 1) {
        long moves = strtol(word, &end, 10);
        if (*end) continue;
        if (moves < 0 || moves > 100) continue;
        if (moves == 0) break;
        while (moves--) move();
        view();
    }
    return 0;
}
