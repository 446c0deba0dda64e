/** @file die_tipping.c
 *  @brief A die that rewrites the grid it rolls over. */
#include <assert.h>
#include <iso646.h>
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

/* One row for each face value: X(value, turn). */
#define TURN_TABLE(X)                                                          \
    X(1, STRAIGHT) X(2, CLOCKWISE) X(3, BACK)                                  \
    X(4, BACK) X(5, ANTICLOCKWISE) X(6, STRAIGHT)

/** @brief Whether @p value lies from @p low to @p high, both included. */
__attribute__((const)) static inline bool within(int value, int low, int high)
{
    return low <= value and value <= high;
}

/* The heading after a turn. For example, after(NORTH, BACK) is SOUTH. */
static enum heading after(enum heading heading, enum turn turn)
{
    return (heading + turn) % 4;
}

/* The new value of the square under the die. */
static int add(int square, int up)
{
    return (square + up - 1) % 6 + 1;
}

static enum turn turn_for_value(int value)
{
#define AS_ENTRY(face, turn) [face] = turn,
    static const enum turn turns[] = {TURN_TABLE(AS_ENTRY)};
#undef AS_ENTRY

    assert(within(value, 1, 6));
    return turns[value];
}

/* Tips the die over one edge, towards heading. */
static void tip(struct die *die, enum heading heading)
{
    int *const front = &die->sides[heading];
    int *const rear = &die->sides[after(heading, BACK)];

    *front = die->up;
    die->up = *rear;
    *rear = 7 - *front; /* the old bottom face */
}

/* The next square that way. It may be off the grid: see wrap. */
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
    const bool inside = within(row, 0, SIZE - 1) and within(column, 0, SIZE - 1);

    return inside ? "0123456789"[game->grid[row][column]] : 'X';
}

/* Makes one move: add, turn, tip. */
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
    for (int command; read_command(&command) and command not_eq STOP;) {
        if (not within(command, 1, MOST_MOVES))
            continue;
        do
            step(game);
        while (--command);
        view(game);
    }
}

/* Prints the 3x3 squares around the die. */
static void view(const struct game *game)
{
    char picture[] = "...\n...\n...\n";

    for (int i = 0; i < 9; i++) {
        const div_t at = div(i, 3);

        picture[4 * at.quot + at.rem] =
            symbol(game, game->position.row + at.quot - 1,
                   game->position.column + at.rem - 1);
    }
    fwrite(picture, 1, sizeof picture - 1, stdout);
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
