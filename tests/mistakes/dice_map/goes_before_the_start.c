/* Mistake: a 2 on index 1 leads to index -1.
 * Fails: memory squares */
#include <stdio.h>

void dice(int map_len, int *map, int *dice_val, int *output)
{
    int at = 0;

    for (int i = 0; i < 5; i++) {
        at += dice_val[i];
        if (at >= map_len - 1) { at = map_len - 1; break; }
        if (map[at] == 1) i++;
        else if (map[at] == 2) at -= 2; /* wrong */
        else if (map[at] == 3) at++;
    }
    *output = at;
}

int main(void)
{
    int map[] = {9, 1, 9, 9, 9, 2, 9, 9}, dice_val[] = {1, 2, 1, 3, 1}, output;

    dice(8, map, dice_val, &output);
    printf("%d\n", output);
}
