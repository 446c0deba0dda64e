#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

enum { DICE = 5, LONGEST_MAP = 1000000 };

/* What a square does to a player who lands on it. NONE: no square acted. */
enum square { NONE = 0, PLAIN = 9, SKIP = 1, BACK = 2, BONUS = 3 };

struct player {
    int index;             /* where the player stands, counted from 0 */
    enum square landed_on; /* the square that acted on the die before */
};

#define CLAMP(v, lo, hi) ((v) < (lo) ? (lo) : (v) > (hi) ? (hi) : (v))

/* How far each square pushes the player. Those not listed push by 0. */
static const signed char PUSH[PLAIN + 1] = {[BACK] = -2, [BONUS] = +1};

_Static_assert(DICE == 5, "the question has exactly five dice");

struct player step(int map_len, const int *map, struct player player, int die);

/* The handout's function. It stores the player's final index in *output. */
void dice(int map_len, int *map, int *dice_val, int *output)
{
    assert(map_len > 0 && map && dice_val && output);

    struct player player = {.index = 0, .landed_on = NONE};

    for (const int *die = dice_val; die != dice_val + DICE; ++die)
        player = step(map_len, map, player, *die);
    *output = player.index;
}

/* Uses one die, and returns the player after it. */
struct player step(int map_len, const int *map, struct player player, int die)
{
    const int last = map_len - 1;

    if (player.landed_on == SKIP) /* this die is lost, and only this one */
        return (struct player){.index = player.index, .landed_on = NONE};
    if (die >= last - player.index)
        return (struct player){.index = last, .landed_on = NONE};

    player.index += die;
    player.landed_on = (enum square)map[player.index];
    assert((size_t)player.landed_on < sizeof PUSH / sizeof *PUSH);
    player.index = CLAMP(player.index + PUSH[player.landed_on], 0, last);
    return player;
}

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
