/* Die Tipping: a file to start from. The task is in README.md.
 *
 * Do the steps in order: change the lines under each STEP comment. After each
 * step, run the tests. They show the first call that goes wrong.
 *
 *     cc test.c -o test -lm
 *     ./test
 *
 * The name after a STEP is its line in a teacher's checklist. The lines
 * `builds` and `memory` pass already.
 *
 * To run it yourself (the input is the central 3x3, then the commands):
 *
 *     cc die_tipping.c -o mine
 *     echo 1 3 5  1 6 5  1 1 5  1 0 | ./mine     (the view is 111, 135, 115)
 */
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIZE = 11, MOST_MOVES = 100, STOP = 0, OTHER = -1 };

/* In clockwise order. North is the top of the grid. */
enum heading { NORTH, EAST, SOUTH, WEST };

/* A change of heading, as a number of quarter turns clockwise. */
enum turn { STRAIGHT, CLOCKWISE, BACK, ANTICLOCKWISE };

/* Counted from 0 at the top left. */
struct position {
    int row, column;
};

struct die {
    int up;
    int sides[4]; /* sides[NORTH] is the face that looks north, and so on */
};

struct game {
    int grid[SIZE][SIZE];
    struct die die;
    struct position position;
    enum heading heading;
};

/* The heading after a turn. For example, after(NORTH, BACK) is SOUTH. */
static enum heading after(enum heading heading, enum turn turn)
{
    return (heading + turn) % 4;
}

/* The new value of the square under the die. */
static int add(int square, int up)
{
    /* STEP 1a (moves): Add the die's upper face. If the sum is above 6, take
     * 6 off.
     * A (void) line only stops a warning. Delete it when you use the name. */
    (void)up;
    return square;
}

static enum turn turn_for_value(int value)
{
    /* STEP 1b (moves): 1 or 6 is straight on, 2 is clockwise, 3 or 4 is back,
     * and 5 is anticlockwise. */
    (void)value;
    return STRAIGHT;
}

/* Tips the die over one edge, towards heading. */
static void tip(struct die *die, enum heading heading)
{
    /* STEP 1c (moves): Try it with a real die or a box. Which face comes up?
     * Where does the upper face go? Two of the four sides do not change.
     * Opposite faces add up to 7, so you always know the bottom face. */
    (void)die, (void)heading;
}

/* The next square that way. It may be off the grid: step 2 deals with that. */
static struct position next(struct position position, enum heading heading)
{
    /* STEP 1d (moves): These lines always go north. Make them follow the
     * heading. */
    (void)heading;
    position.row--;
    return position;
}

/* Takes a row or column from -1 to SIZE, and returns one on the grid. */
static int wrap(int index)
{
    /* STEP 2a (edges): These lines stop the die at the edge. It must come back
     * on the opposite side. Careful: in C, -1 % SIZE is -1. */
    if (index < 0)
        return 0;
    if (index >= SIZE)
        return SIZE - 1;
    return index;
}

/* The character that the view shows for one square. */
static char symbol(const struct game *game, int row, int column)
{
    /* STEP 2b (edges): The die wraps, but the view does not. A square that is
     * off the grid, on any of the four sides, is shown as 'X'. */
    return (char)('0' + game->grid[wrap(row)][wrap(column)]);
}

/* Makes one move with your functions: add, turn, tip. */
static void step(struct game *game)
{
    int row = game->position.row, column = game->position.column;
    int value = add(game->grid[row][column], game->die.up);
    game->grid[row][column] = value;

    game->heading = after(game->heading, turn_for_value(value));

    tip(&game->die, game->heading);
    struct position to = next(game->position, game->heading);
    game->position = (struct position){wrap(to.row), wrap(to.column)};
}

static bool read_command(int *command);
static void view(const struct game *game);

/* Obeys the commands. A word that is not a number, such as abc, is OTHER. */
static void play(struct game *game)
{
    int command;

    while (read_command(&command)) {
        /* STEP 3 (stop): The command 0 ends the program, and prints nothing. */
        /* Write step 3 here. */

        /* STEP 4 (other_input): Only 1 to 100 are numbers of moves. For any
         * other command, do not move or print. Go on to the next command. */
        /* Write step 4 here. */

        for (int i = 0; i < command; i++)
            step(game);
        view(game);
    }
}

/* ---- Reading and printing. You do not need to change anything below. ---- */

/* Prints the 3x3 squares around the die. */
static void view(const struct game *game)
{
    struct position middle = game->position;

    for (int r = middle.row - 1; r <= middle.row + 1; r++) {
        for (int c = middle.column - 1; c <= middle.column + 1; c++)
            putchar(symbol(game, r, c));
        putchar('\n');
    }
    fflush(stdout);
}

/* Returns false at the end of the input. It reads a whole word, because
 * scanf("%d") would never get past "abc". */
static bool read_command(int *command)
{
    char word[1000], *end;

    if (scanf("%999s", word) != 1)
        return false;
    long long number = strtoll(word, &end, 10);
    bool is_int = *end == '\0' && number >= INT_MIN && number <= INT_MAX;
    *command = is_int ? (int)number : OTHER;
    return true;
}

/* Reads one digit, so a row may be written as "1 3 5" or as "135". */
static int read_value(void)
{
    int value;

    if (scanf("%1d", &value) != 1 || value < 1 || value > 6) {
        fputs("die_tipping: expected 3 rows of 3 values from 1 to 6\n", stderr);
        exit(1);
    }
    return value;
}

int main(void)
{
    struct game game = {.die = {1, {2, 4, 5, 3}},
                        .position = {5, 5},
                        .heading = NORTH};

    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++)
            game.grid[row][column] = 1;
    for (int row = 4; row < 7; row++)
        for (int column = 4; column < 7; column++)
            game.grid[row][column] = read_value();
    play(&game);
    return 0;
}
