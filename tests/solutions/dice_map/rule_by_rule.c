/* A right program, a rule to a line, from which the tests generate wrong ones. */
#include <stdio.h>
#include <stdlib.h>

int square_at(int map_len, const int *map, int index)
{
    return index >= 0 && index < map_len ? map[index] : 9;
}

void dice(int map_len, int *map, int *dice_val, int *output)
{
    int last = map_len - 1, at = 0, from = 0, turn = 0, die = 0;
    int square = 9, previous = 9, is_lost = 0, lost_count = 0;
    (void)from, (void)previous; /* Only the changes use these. */

    /* CONDITIONS: turn == 0; turn == 3; turn == 4; die == 1; die == 6; is_lost; lost_count > 1;
                   square == 1; square == 2; square == 3; previous == 1; previous == 2;
                   previous == 3; at == 0; at == 1; at == 2; at == from; at == last - 1;
                   at == last; at > last; at + die >= last; map[0] != 9;
                   square_at(map_len, map, last) != 9; square_at(map_len, map, at) == 1;
                   square_at(map_len, map, at) == 2; square_at(map_len, map, at) == 3
       EXTRAS: at = 0; at = from; at = last; at++; is_lost = 0; is_lost = 1; square = previous;
               square = 9; break; continue */
    for (turn = 0; turn < 5; turn++) {
        die = dice_val[turn];
        if (is_lost) { is_lost = 0; lost_count++; continue; }
        from = at;
        previous = square;
        at += die;
        if (at >= last) break;
        square = square_at(map_len, map, at);
        if (square == 1) is_lost = 1;
        if (square == 2) at -= 2;
        if (at < 0) at = 0;
        if (square == 3) at++;
        if (at >= last) break;
    }
    if (at > last) at = last;
    /* END */
    *output = at;
}

int main(void)
{
    int map_len, dice_val[5], output = 0;

    if (scanf("%d", &map_len) != 1) return 1;
    int *map = calloc(map_len, sizeof *map);
    for (int i = 0; i < map_len + 5; i++) {
        if (scanf("%d", i < map_len ? &map[i] : &dice_val[i - map_len]) != 1) break;
    }
    dice(map_len, map, dice_val, &output);
    printf("%d\n", output);
    free(map);
    return 0;
}
