/* A die that wraps is carried across without tipping. Input: 1 3 5 / 1 6 5 / 1 1 5 / 100 100 100 100 0 */
#include <stdio.h>
#include <stdlib.h>

int grid[11][11];
int row = 5, col = 5, dir = 0; /* 0 N, 1 E, 2 S, 3 W */
int top = 1, front = 2, side = 4; /* up, north and east faces */

void tip(void) {
    int t = top;
    if (dir == 0) { top = 7 - front; front = t; }
    if (dir == 1) { top = 7 - side; side = t; }
    if (dir == 2) { top = front; front = 7 - t; }
    if (dir == 3) { top = side; side = 7 - t; }
}

void step(void) {
    int v = grid[row][col] + top;
    if (v > 6) v -= 6;
    grid[row][col] = v;
    if (v == 2) dir = (dir + 1) % 4;
    if (v == 3 || v == 4) dir = (dir + 2) % 4;
    if (v == 5) dir = (dir + 3) % 4;
    if (dir == 0) row--;
    if (dir == 1) col++;
    if (dir == 2) row++;
    if (dir == 3) col--;
    if (row >= 0 && row < 11 && col >= 0 && col < 11) tip();
    row = (row + 11) % 11;
    col = (col + 11) % 11;
}

void show(void) {
    for (int i = row - 1; i <= row + 1; i++) {
        for (int j = col - 1; j <= col + 1; j++) {
            if (i < 0 || j < 0 || i > 10 || j > 10) printf("X");
            else printf("%d", grid[i][j]);
        }
        printf("\n");
    }
}

int main(void) {
    char word[1000], *rest;
    for (int i = 0; i < 11; i++)
        for (int j = 0; j < 11; j++) grid[i][j] = 1;
    for (int i = 4; i < 7; i++)
        for (int j = 4; j < 7; j++) scanf("%d", &grid[i][j]);
    while (scanf("%999s", word) == 1) {
        long n = strtol(word, &rest, 10);
        if (*rest != 0) continue;
        if (n == 0) break;
        if (n < 0 || n > 100) continue;
        for (int i = 0; i < n; i++) step();
        show();
    }
    return 0;
}
