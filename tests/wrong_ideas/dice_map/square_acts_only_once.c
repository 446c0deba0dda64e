/* A square is used up when it has acted. Input: 8  9 9 2 9 9 9 9 9  2 2 1 1 1 (right: 1) */
#include <stdio.h>

int squares[1000000];

void dice(int map_len, int *map, int *dice_val, int *output) {
    int idx = 0;
    int end = map_len - 1;
    for (int i = 0; i < 5; i++) {
        idx += dice_val[i];
        if (idx >= end) {
            idx = end;
            break;
        }
        int sq = map[idx];
        map[idx] = 9;
        if (sq == 1) {
            i++;
        }
        if (sq == 2) {
            idx -= 2;
            if (idx < 0) idx = 0;
        }
        if (sq == 3) {
            idx++;
        }
    }
    *output = idx;
}

int main(void) {
    int n, rolls[5], out;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &squares[i]);
    for (int i = 0; i < 5; i++) scanf("%d", &rolls[i]);
    dice(n, squares, rolls, &out);
    printf("%d\n", out);
    return 0;
}
