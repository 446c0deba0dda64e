/* Die Tipping: a die moves over a grid, and the numbers that it writes tell it
 * where to go. Input: the grid's central 3x3, then commands until 0. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIZE = 11, MOST_MOVES = 100, STOP = 0, OTHER = -1 };

/* The die starts in the MIDDLE, and the 3x3 centre lies around it. */
enum { MIDDLE = SIZE / 2, CENTRE_START = MIDDLE - 1 };

/* In clockwise order. North is the top of the grid. */
enum heading { NORTH, EAST, SOUTH, WEST };

/* A change of heading, as a number of quarter turns clockwise. */
enum turn { STRAIGHT, CLOCKWISE, BACK, ANTICLOCKWISE };

struct position {
    int row, column;
};

/* Opposite faces add up to 7. */
struct die {
    int up;
    int sides[4]; /* the faces that look north, east, south and west */
};

struct game {
    int grid[SIZE][SIZE];
    struct die die;
    struct position position;
    enum heading heading;
};

static enum turn turn_for_value(int value)
{
    switch (value) {
    case 1: case 6: return STRAIGHT;
    case 2:         return CLOCKWISE;
    case 3: case 4: return BACK;
    case 5:         return ANTICLOCKWISE;
    default:        return STRAIGHT; /* no square holds any other value */
    }
}

static enum heading after(enum heading heading, enum turn turn)
{
    return (heading + turn) % 4;
}

/* The next square that way. After the last square comes the first again. */
static struct position next(struct position position, enum heading heading)
{
    /* To go one back, go SIZE - 1 forward: in C, -1 % SIZE is still -1. */
    static const int down[] = {SIZE - 1, 0, 1, 0};
    static const int right[] = {0, 1, 0, SIZE - 1};

    position.row = (position.row + down[heading]) % SIZE;
    position.column = (position.column + right[heading]) % SIZE;
    return position;
}

/* The rear face comes up, and the upper one goes to the front. */
static void tip(struct die *die, enum heading heading)
{
    enum heading front = heading, rear = after(heading, BACK);
    int old_up = die->up;

    die->up = die->sides[rear];
    die->sides[front] = old_up;
    die->sides[rear] = 7 - old_up;
}

static struct game new_game(int centre[3][3])
{
    struct game game = {.die = {1, {2, 4, 5, 3}},
                        .position = {MIDDLE, MIDDLE},
                        .heading = NORTH};

    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++)
            game.grid[row][column] = 1;
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 3; c++)
            game.grid[CENTRE_START + r][CENTRE_START + c] = centre[r][c];
    return game;
}

/* Makes one move: add, turn, tip. */
static void step(struct game *game)
{
    int row = game->position.row, column = game->position.column;
    int sum = game->grid[row][column] + game->die.up;
    int value = sum > 6 ? sum - 6 : sum;
    game->grid[row][column] = value;

    enum turn turn = turn_for_value(value);
    game->heading = after(game->heading, turn);

    tip(&game->die, game->heading);
    game->position = next(game->position, game->heading);
}

/* Prints the 3x3 squares around middle, with X for off the grid. */
static void view(const struct game *game, struct position middle)
{
    for (int r = middle.row - 1; r <= middle.row + 1; r++) {
        for (int c = middle.column - 1; c <= middle.column + 1; c++) {
            int on_grid = r >= 0 && r < SIZE && c >= 0 && c < SIZE;
            putchar(on_grid ? '0' + game->grid[r][c] : 'X');
        }
        putchar('\n');
    }
}

/* Returns a number of moves, STOP or OTHER. It reads a whole word by hand:
 * scanf("%d") would stop for ever at "abc", and would read "2x" as 2. */
static int read_command(void)
{
    int value = 0, digits = 0, other = 0, sign = '+', c;

    while (isspace(c = getchar()))
        continue;
    if (c == EOF)
        return STOP;
    if (c == '+' || c == '-') {
        sign = c;
        c = getchar();
    }
    for (; c != EOF && !isspace(c); c = getchar()) {
        if (isdigit(c) && value <= MOST_MOVES) {
            value = 10 * value + (c - '0');
            digits = 1;
        } else {
            other = 1;
        }
    }
    if (other || !digits || value > MOST_MOVES || (sign == '-' && value > 0))
        return OTHER;
    return value;
}

static void bad_centre(void)
{
    fputs("die_tipping: expected 3 rows of 3 values from 1 to 6\n", stderr);
    exit(1);
}

/* Reads a whole word, so that "12" is never read as a 1 and a 2. */
static int read_number(void)
{
    int number;
    char after = ' ';

    if (scanf("%9d%c", &number, &after) < 1 || !isspace((unsigned char)after))
        bad_centre();
    return number;
}

/* A row is written as "1 3 5" or as "135". */
static void read_centre(int centre[3][3])
{
    for (int row = 0; row < 3; row++) {
        int first = read_number(), joined = first > 100;

        centre[row][0] = joined ? first / 100 : first;
        centre[row][1] = joined ? first / 10 % 10 : read_number();
        centre[row][2] = joined ? first % 10 : read_number();
        for (int column = 0; column < 3; column++)
            if (centre[row][column] < 1 || centre[row][column] > 6)
                bad_centre();
    }
}

int main(void)
{
    int centre[3][3], moves;
    int is_file = ftell(stdin) >= 0; /* a keyboard or a pipe has no position */

    read_centre(centre);
    struct game game = new_game(centre);
    while ((moves = read_command()) != STOP) {
        if (moves == OTHER)
            continue;
        for (int i = 0; i < moves; i++)
            step(&game);
        view(&game, game.position);
        /* Whoever sends the next command may be waiting for this view. */
        if (!is_file && fflush(stdout) == EOF)
            break;
    }
    if (fflush(stdout) == EOF || ferror(stdout)) {
        perror("die_tipping: cannot write the output");
        return 1;
    }
    return 0;
}
