#include <assert.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define BETWEEN(v, lo, hi) ((v) >= (lo) && (v) <= (hi))
#define OPPOSITE(f) (7 - (f))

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

void swap(int *a, int *b)
{
    int t = *a;
    *a = *b;
    *b = t;
}

void quit(void)
{
    exit(EXIT_SUCCESS);
}

/* The new value of the square under the die. */
static int add(int square, int up)
{
    return (square + up - 1) % 6 + 1;
}

static enum turn turn_for_value(int value)
{
    enum turn table[] = {STRAIGHT, CLOCKWISE, BACK, BACK, ANTICLOCKWISE, STRAIGHT};

    assert(BETWEEN(value, 1, 6));
    return table[value - 1];
}

/* Tips the die over one edge, towards heading. */
static void tip(struct die *die, enum heading heading)
{
    int *front = &die->sides[heading];
    int *rear = &die->sides[after(heading, BACK)];

    swap(&die->up, front);
    swap(&die->up, rear);
    *rear = OPPOSITE(*front);
}

/* The next square that way. It may be off the grid: step 2 deals with that. */
static struct position next(struct position position, enum heading heading)
{
    position.row += (heading == SOUTH) - (heading == NORTH);
    position.column += (heading == EAST) - (heading == WEST);
    return position;
}

/* Takes a row or column from -1 to SIZE, and returns one on the grid. */
static int wrap(int index)
{
    return (index + SIZE) % SIZE;
}

/* The character that the view shows for one square. */
static char symbol(const struct game *game, int row, int column)
{
    if (BETWEEN(row, 0, SIZE - 1) && BETWEEN(column, 0, SIZE - 1))
        return "0123456"[game->grid[row][column]];
    return 'X';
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
        if (command == STOP)
            quit();
        if (BETWEEN(command, 1, MOST_MOVES)) {
            while (command--)
                step(game);
            view(game);
        }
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
