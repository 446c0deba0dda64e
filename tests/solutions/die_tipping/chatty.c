/* Right: with a banner, prompts, spaces, blank lines and a lower-case x. */
#include <stdio.h>
#include <stdlib.h>

int grid[11][11], row = 5, col = 5, heading, up = 1, north = 2, east = 4;

void move(void)
{
    const int turn[] = {0, 0, 1, 2, 2, 3, 0};
    int old = up, value = grid[row][col] + up;

    if (value > 6) value -= 6;
    grid[row][col] = value;
    heading = (heading + turn[value]) % 4;
    if (heading == 0) { up = 7 - north; north = old; row--; }
    if (heading == 1) { up = 7 - east; east = old; col++; }
    if (heading == 2) { up = north; north = 7 - old; row++; }
    if (heading == 3) { up = east; east = 7 - old; col--; }
    row = (row + 11) % 11;
    col = (col + 11) % 11;
}

int main(void)
{
    char word[100], *end;

    for (int i = 0; i < 121; i++) grid[i / 11][i % 11] = 1;
    printf("BIO 2010 question 2\nEnter the 3x3 centre: ");
    for (int i = 0; i < 9; i++) scanf("%d", &grid[4 + i / 3][4 + i % 3]);
    while (printf("\nMoves (1-100): "), scanf("%99s", word) == 1) {
        long moves = strtol(word, &end, 10);
        if (*end || moves < 0 || moves > 100) continue;
        if (moves == 0) break;
        while (moves--) move();
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = col - 1; c <= col + 1; c++)
                if (r < 0 || r > 10 || c < 0 || c > 10) printf("x ");
                else printf("%d ", grid[r][c]);
            printf("\n");
        }
        printf("\n");
    }
    return 0;
}
