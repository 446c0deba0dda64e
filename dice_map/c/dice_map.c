/* The dice map: walk along a row of squares with five dice, and say where you
 * stop. Input: map_len, that many squares, then the five dice. */
#include <stdio.h>
#include <stdlib.h>

enum { DICE = 5, LONGEST_MAP = 1000000 };

/* What a square does to a player who lands on it. NONE: no square acted. */
enum square { NONE = 0, PLAIN = 9, SKIP = 1, BACK = 2, BONUS = 3 };

struct player {
    int index;
    enum square landed_on;
};

/* Uses one die. A player on the last index stays there: the game is over. */
static struct player step(int map_len, const int *map, struct player player,
                          int die)
{
    int last = map_len - 1;
    int reached = player.index + die;

    if (player.landed_on == SKIP)
        return (struct player){player.index, NONE};
    if (reached >= last)
        return (struct player){last, NONE};

    int index;
    switch (map[reached]) {
    case BACK:  index = reached < 2 ? 0 : reached - 2; break;
    case BONUS: index = reached + 1; break;
    default:    index = reached; break;
    }
    return (struct player){index, map[reached]};
}

/* Stores the player's final index in *output. */
void dice(int map_len, int *map, int *dice_val, int *output)
{
    struct player player = {0, NONE};

    for (int i = 0; i < DICE; i++)
        player = step(map_len, map, player, dice_val[i]);
    *output = player.index;
}

static void fail(const char *expected)
{
    fprintf(stderr, "dice_map: expected %s\n", expected);
    exit(1);
}

/* %9d reads at most nine digits, so the number always fits an int. */
static int read_number(int low, int high, const char *expected)
{
    int number;

    if (scanf("%9d", &number) != 1 || number < low || number > high)
        fail(expected);
    return number;
}

int main(void)
{
    static int map[LONGEST_MAP]; /* static: too big for a local array */
    int dice_val[DICE], output;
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
        fail("nothing after the dice");

    dice(map_len, map, dice_val, &output);
    if (printf("%d\n", output) < 0 || fflush(stdout) == EOF) {
        perror("dice_map: cannot write the output");
        return 1;
    }
    return 0;
}
