#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define ODD(n) ((n) & 1)

enum { START = 1, FINISH = 100 };

enum kind { PLAIN, SNAKE, STAIRS, BOOST, TRAP, PENALTY };

/* One square. x is the row from the top and y the column from the left, both
 * counted from 0. */
typedef struct block {
    char text[24]; /* what the printed board shows */
    int data;      /* the square's number */
    enum kind type;
    int pos_x, pos_y;
    int jump_x, jump_y;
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

/* These are ready to use. They are at the end of the file. */
struct rule rule(int square);
int next_roll(void);
void print_move(struct move move);

/* Stores the row of a square in *x, and its column in *y. */
void position(int square, int *x, int *y)
{
    div_t d = div(square - 1, 10);

    *x = 9 - d.quot;
    *y = ODD(d.quot) ? d.rem : 9 - d.rem;
}

/* Makes the block for the square with the number data. */
block make_block(int data)
{
    struct rule r = rule(data);
    block b = {.data = data, .type = r.type};

    position(data, &b.pos_x, &b.pos_y);
    position(r.jump, &b.jump_x, &b.jump_y);

    char letter = " SMBTP"[r.type];
    if (r.type == SNAKE || r.type == STAIRS) {
        snprintf(b.text, sizeof b.text, "%c {%d}", letter, r.jump);
    } else if (r.type != PLAIN) {
        b.text[0] = letter;
    } else {
        sprintf(b.text, "%d", data);
        if (data == START)
            strcat(b.text, " (Start)");
        if (data == FINISH)
            strcat(b.text, " (Finish)");
    }
    return b;
}

block *lookup(block board[10][10], int square)
{
    int r, c;

    position(square, &r, &c);
    return &board[r][c];
}

/* Makes one move. */
struct move step(block board[10][10], int from, int roll)
{
    struct move m = {roll, from, from + roll, PLAIN, from};

    if (m.landed <= FINISH) {
        block *b = lookup(board, m.landed);
        m.type = b->type;
        if (b->type != PENALTY)
            m.to = board[b->jump_x][b->jump_y].data;
    }
    return m;
}

/* Part (c): plays from square to the finish, and prints the moves. made is the
 * number of moves so far. It returns the number of moves in the whole game. */
int play_single(block board[10][10], int square, int made)
{
    if (square == FINISH)
        return made;

    struct move m = step(board, square, next_roll());
    int total = play_single(board, m.to, made + 1);
    print_move(m);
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

void say(const char *fmt, ...)
{
    va_list ap;

    va_start(ap, fmt);
    vprintf(fmt, ap);
    va_end(ap);
    puts("");
}

/* Part (d): plays two separate games and names the winner. */
void play_duel(block board[10][10])
{
    int score[2];

    for (int p = 0; p < 2; p++)
        score[p] = play_game(board, p + 1);

    putchar('\n');
    if (score[0] == score[1]) {
        say("It's a draw! Both needed %d moves.", score[0]);
        return;
    }
    int w = score[1] < score[0];
    say("*** Player %d is the winner with %d moves (the other took %d) ***",
        w + 1, score[w], score[!w]);
}

/* ---- Ready to use. You do not need to change anything below. ---- */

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

/* Rolls the die. The tests choose what rand() gives, to try each square. */
int next_roll(void)
{
    return rand() % 6 + 1;
}

/* Prints a line like "Rolled 6, 1 -> 7 -> 11 (stairs)". */
void print_move(struct move move)
{
    const char *words[] = {NULL, "snake", "stairs", "boost", "trap", "penalty"};
    const char *word = move.landed > FINISH ? "overshoot" : words[move.type];

    printf("Rolled %d, %d -> %d", move.roll, move.from, move.landed);
    if (word)
        printf(" -> %d (%s)", move.to, word);
    putchar('\n');
}

/* Part (a): builds the board with your position and make_block. */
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

int main(void)
{
    block board[10][10];

    memset(board, 0, sizeof board);
    srand((unsigned)time(NULL));
    build_board(board);
    print_board(board);
    play_duel(board);
    return 0;
}
