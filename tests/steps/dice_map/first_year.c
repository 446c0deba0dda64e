#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { DICE = 5, LONGEST_MAP = 1000000 };

/* What a square does to a player who lands on it. NONE: no square acted. */
enum square { NONE = 0, PLAIN = 9, SKIP = 1, BACK = 2, BONUS = 3 };

struct player {
    int index;             /* where the player stands, counted from 0 */
    enum square landed_on; /* the square that acted on the die before */
};

struct player step(int map_len, const int *map, struct player player, int die);

#define LAST (map_len - 1)

struct player put(int where, enum square what)
{
    struct player p;
    p.index = where;
    p.landed_on = what;
    return p;
}

/* The handout's function. It stores the player's final index in *output. */
void dice(int map_len, int *map, int *dice_val, int *output)
{
    struct player me = {0, NONE};
    int *d = dice_val;

    while (d != dice_val + DICE)
        me = step(map_len, map, me, *d++);
    *output = me.index;
}

/* Uses one die, and returns the player after it. */
struct player step(int map_len, const int *map, struct player player, int die)
{
    if (player.landed_on == SKIP)
        return put(player.index, NONE); // this die is lost

    int spot = (int)fmin(player.index + die, LAST);
    if (spot == LAST)
        return put(LAST, NONE);

    switch (map[spot]) {
    case BACK:
        return put((int)fmax(spot - 2, 0), BACK);
    case BONUS:
        return put(spot + 1, BONUS);
    default:
        return put(spot, map[spot]);
    }
}

/* ---- Reading and printing. You do not need to change anything below. ---- */

static void fail(const char *expected)
{
    fprintf(stderr, "dice_map: expected %s\n", expected);
    exit(1);
}

static int read_number(int low, int high, const char *expected)
{
    int number;

    if (scanf("%9d", &number) != 1 || number < low || number > high)
        fail(expected);
    return number;
}

int main(void)
{
    static int map[LONGEST_MAP]; /* static: too big for some stacks */
    int dice_val[DICE], output = 0;
    int map_len = read_number(1, LONGEST_MAP, "map_len from 1 to 1000000");
    char extra;

    for (int i = 0; i < map_len; i++) {
        map[i] = read_number(SKIP, PLAIN, "a square (9, 1, 2 or 3)");
        if (map[i] > BONUS && map[i] != PLAIN)
            fail("a square (9, 1, 2 or 3)");
    }
    for (int i = 0; i < DICE; i++)
        dice_val[i] = read_number(1, 6, "a die from 1 to 6");
    if (scanf(" %c", &extra) == 1)
        fail("nothing after the five dice");

    dice(map_len, map, dice_val, &output);
    printf("%d\n", output);
    return 0;
}
