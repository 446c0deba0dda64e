#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { START = 1, FINISH = 100 };

enum kind { PLAIN, SNAKE, STAIRS, BOOST, TRAP, PENALTY };

/* One square. x is the row from the top and y the column from the left, both
 * counted from 0. */
typedef struct block {
    char text[24]; /* what the printed board shows */
    int data;      /* the square's number */
    enum kind type;
    int pos_x, pos_y;   /* where it is */
    int jump_x, jump_y; /* where it sends a player; itself, with no jump */
} block;

struct rule {
    enum kind type;
    int jump; /* the square itself, if it has no jump */
};

/* One roll, and what happened. */
struct move {
    int roll;
    int from;       /* the square where the move began */
    int landed;     /* the square that the roll led to; it may be past 100 */
    enum kind type; /* the kind of that square; PLAIN if it is past 100 */
    int to;         /* the square where the move ended */
};

struct rule rule(int square);
int next_roll(void);
void print_move(struct move move);

/* Stores the row of a square in *x, and its column in *y. */
void position(int square, int *x, int *y)
{
    assert(START <= square && square <= FINISH);

    const div_t from_bottom = div(square - START, 10);

    *x = 9 - from_bottom.quot;
    *y = from_bottom.quot & 1 ? from_bottom.rem : 9 - from_bottom.rem;
}

/* Makes the block for the square with the number data. */
block make_block(int data)
{
    static const char letters[] = {
        [SNAKE] = 'S', [STAIRS] = 'M', [BOOST] = 'B', [TRAP] = 'T', [PENALTY] = 'P',
    };
    const struct rule r = rule(data);
    block b = {.data = data, .type = r.type};

    position(data, &b.pos_x, &b.pos_y);
    position(r.jump, &b.jump_x, &b.jump_y);

    switch (r.type) {
    case PLAIN:
        snprintf(b.text, sizeof b.text, "%d%s", data,
                 data == START ? " (Start)" : data == FINISH ? " (Finish)" : "");
        break;
    case SNAKE:
    case STAIRS:
        snprintf(b.text + 1, sizeof b.text - 1, " {%d}", r.jump);
        /* fall through */
    default:
        b.text[0] = letters[r.type];
    }
    return b;
}

/* Makes one move. */
struct move step(block board[10][10], int from, int roll)
{
    struct move move = {
        .roll = roll, .from = from, .landed = from + roll, .type = PLAIN, .to = from,
    };

    if (move.landed <= FINISH) {
        int x, y;

        position(move.landed, &x, &y);
        const block *here = &board[x][y];
        if ((move.type = here->type) != PENALTY)
            move.to = board[here->jump_x][here->jump_y].data;
    }
    return move;
}

/* Part (c): plays from square to the finish, and prints the moves. made is the
 * number of moves so far. It returns the number of moves in the whole game. */
int play_single(block board[10][10], int square, int made)
{
    if (square == FINISH)
        return made;

    const struct move move = step(board, square, next_roll());
    const int total = play_single(board, move.to, made + 1);

    print_move(move); /* on the way back up, so the last move comes first */
    return total;
}

/* Plays and prints one player's whole game, and returns its number of moves. */
int play_game(block board[10][10], int player)
{
    printf("\nPlayer %d\n", player);
    int moves = play_single(board, START, 0);
    printf("Player %d finished in %d moves.\n", player, moves);
    return moves;
}

/* Part (d): plays two separate games and names the winner. */
void play_duel(block board[10][10])
{
    int moves[2];

    for (int i = 0; i < 2; i++)
        moves[i] = play_game(board, i + 1);

    const int best = moves[1] < moves[0];

    fputc('\n', stdout);
    if (moves[0] == moves[1])
        fprintf(stdout, "It's a tie: both needed %d moves.\n", moves[0]);
    else
        fprintf(stdout, "Victory for player %d! %d moves against %d.\n",
                best + 1, moves[best], moves[!best]);
}

/* The kind of a square, and the square that it jumps to. */
struct rule rule(int square)
{
    switch (square) {
    case 6:  return (struct rule){SNAKE, 1};
    case 25: return (struct rule){SNAKE, 12};
    case 45: return (struct rule){SNAKE, 22};
    case 60: return (struct rule){SNAKE, 44};
    case 63: return (struct rule){SNAKE, 52};
    case 73: return (struct rule){SNAKE, 68};
    case 98: return (struct rule){SNAKE, 72};
    case 99: return (struct rule){SNAKE, 56};
    case 7:  return (struct rule){STAIRS, 11};
    case 17: return (struct rule){STAIRS, 28};
    case 32: return (struct rule){STAIRS, 52};
    case 57: return (struct rule){STAIRS, 77};
    case 69: return (struct rule){STAIRS, 77};
    case 76: return (struct rule){STAIRS, 83};
    case 89: return (struct rule){STAIRS, 94};
    case 29: case 36: case 50: case 66: case 82:
        return (struct rule){BOOST, square + 5};
    case 40: case 54: case 79: case 93:
        return (struct rule){TRAP, square - 5};
    case 13: case 48: case 85:
        return (struct rule){PENALTY, square};
    default:
        return (struct rule){PLAIN, square};
    }
}

/* Rolls the die. The top few values of rand() would favour the low faces,
 * so they are drawn again. */
int next_roll(void)
{
    const int limit = RAND_MAX - RAND_MAX % 6;
    int drawn;

    do
        drawn = rand();
    while (drawn >= limit);
    return 1 + drawn % 6;
}

/* Prints a line like "Threw a 6: from 1 to 7, stairs, so now on 11". */
void print_move(struct move move)
{
    const char *words[] = {NULL, "snake", "stairs", "boost", "trap", "penalty"};
    const char *word = move.landed > FINISH ? "overshoot" : words[move.type];

    printf("Threw a %d: from %d to %d", move.roll, move.from, move.landed);
    if (word)
        printf(", %s, so now on %d", word, move.to);
    putchar('\n');
}

/* Part (a): builds the board with position and make_block. */
void build_board(block board[10][10])
{
    for (int square = START; square <= FINISH; square++) {
        int x, y;

        position(square, &x, &y);
        board[x][y] = make_block(square);
    }
}

/* Part (b): prints the board, without lines between the blocks. */
void print_board(block board[10][10])
{
    for (int x = 0; x < 10; x++) {
        for (int y = 0; y < 9; y++)
            printf("%-7s", board[x][y].text);
        printf("%s\n", board[x][9].text);
    }
}

/* Mixes in the nanoseconds, so two runs in the same second differ. */
static unsigned fresh_seed(void)
{
    struct timespec now = {0};

    timespec_get(&now, TIME_UTC);
    return (unsigned)((uint64_t)now.tv_sec * 1000003u ^ (uint64_t)now.tv_nsec);
}

int main(void)
{
    block board[10][10];

    memset(board, 0, sizeof board);
    srand(fresh_seed());
    build_board(board);
    print_board(board);
    play_duel(board);
    return 0;
}
