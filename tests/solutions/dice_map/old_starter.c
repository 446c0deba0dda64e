/* The dice map: a file to start from. The rules are in dice_map/README.md.
 *
 * Copy this file to mine.c in the project's top folder. Do the steps in order:
 * change the lines under each STEP comment. After each step, run the checker:
 *
 *     cargo run -q -p side_by_side -- dice_map mine.c
 *
 * Read only the first FAIL in its report. The others are for later steps.
 * Each step turns the line with its name to "pass". The lines `builds` and
 * `memory` pass already. Keep them that way.
 *
 * To run it yourself (the input is map_len, the squares, then five dice):
 *
 *     cc mine.c -o mine
 *     echo 8  9 1 9 9 9 2 9 9  1 2 1 3 1 | ./mine        (the answer is 4)
 */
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

/* The handout's function. It stores the player's final index in *output. */
void dice(int map_len, int *map, int *dice_val, int *output)
{
    struct player player = {0, NONE};

    /* STEP 1 (walk): Use the five dice in order. For each die, step (below)
     * gives you the new player. At the end, store the answer.
     * A (void) line only stops a warning. Delete it when you use the name. */
    for (int i = 0; i < DICE; i++)
        player = step(map_len, map, player, dice_val[i]);
    *output = player.index;
}

/* Uses one die, and returns the player after it. */
struct player step(int map_len, const int *map, struct player player, int die)
{
    int reached = player.index + die;

    if (player.landed_on == SKIP)
        return (struct player){player.index, NONE};

    /* STEP 2 (end): A player who reaches or passes the last index stops on
     * it, and that square does not act. What is the last index of the map? */
    if (reached >= map_len - 1)
        return (struct player){map_len - 1, NONE};

    /* STEP 3a (squares): The square that the die reached acts. BACK: two
     * squares back, but not before index 0. BONUS: one more square forward.
     * The square where the player then stands does not act.
     *
     * STEP 3b (squares): After a SKIP square, the next die is thrown away.
     * Only one die! Remember the square in landed_on, and look at it in the
     * empty place above. */
    int index = reached;
    if (map[reached] == BACK)
        index = reached < 2 ? 0 : reached - 2;
    if (map[reached] == BONUS)
        index = reached + 1;
    return (struct player){index, map[reached]};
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
