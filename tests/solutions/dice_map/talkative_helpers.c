/* Right: static, printing as it goes, and with names that a driver might use
 * too. */
#include <stdio.h>

#define answer 42
#define count 5

int read_numbers(int *dice_val, int i) { return dice_val[i]; }

static void dice(int map_len, int *map, int *dice_val, int *output)
{
    int at = 0;

    for (int i = 0; i < count; i++) {
        at += read_numbers(dice_val, i);
        printf("%d\n", at);
        fprintf(stderr, "now on %d\n", at);
        if (at >= map_len - 1) { at = map_len - 1; break; }
        if (map[at] == 1) i++;
        else if (map[at] == 2) at = at < 2 ? 0 : at - 2;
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
