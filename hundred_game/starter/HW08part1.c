/* The 100 game: a file to start from. The task is in README.md.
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
 * To run it yourself (it needs no input):
 *
 *     cc HW08part1.c -o mine
 *     ./mine
 */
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
    /* STEP 1 (structure): The handout asks for five more fields. type is the
     * kind of the block. pos_x and pos_y are its row and column. jump_x and
     * jump_y are the row and column that it sends a player to. */
    /* Write step 1 here. */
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
    /* STEP 2a (board): These lines put 1 at the top left. But 1 belongs at
     * the bottom right, with 10 at the left of that row and 11 above 10. So
     * every second row runs from right to left. Square 7 has x 9 and y 3. */
    *x = (square - 1) / 10;
    *y = (square - 1) % 10;
}

/* Makes the block for the square with the number data. */
block make_block(int data)
{
    block b = {.data = data};

    /* STEP 2b (board): Fill in all the other fields. rule(data) gives you the
     * kind and the jump. The text is like "S {1}" for a snake and "M {11}" for
     * stairs. It is "B", "T" or "P" for a boost, a trap or a penalty. A plain
     * square shows its number, but the ends are "1 (Start)" and
     * "100 (Finish)". Step 3 needs type, jump_x and jump_y to be right in
     * every block, also in a plain one. */
    sprintf(b.text, "%d", data);
    return b;
}

/* Makes one move. */
struct move step(block board[10][10], int from, int roll)
{
    int landed = from + roll;

    /* STEP 3 (squares): In these lines no square acts, and a roll past 100
     * wins. Find the block that the player landed on, and follow its jump.
     * After a penalty or a roll past 100, the move ends where it began.
     * Careful: there is no block past 100.
     * A (void) line only stops a warning. Delete it when you use the name. */
    (void)board;
    int to = landed > FINISH ? FINISH : landed;
    return (struct move){roll, from, landed, PLAIN, to};
}

/* Part (c): plays from square to the finish, and prints the moves. made is the
 * number of moves so far. It returns the number of moves in the whole game. */
int play_single(block board[10][10], int square, int made)
{
    /* STEP 4 (recursive): Take the loop away. Make just one move, and let
     * play_single itself play the rest of the game. When must it stop?
     *
     * STEP 5 (order): Print the last move first. You need no array. Think
     * about when each call prints its own move.
     *
     * STEP 6 (count): Return the number of moves, not 0. Which call knows that
     * number? How does it get back to the first call? */
    while (square != FINISH) {
        struct move move = step(board, square, next_roll());
        made++;
        print_move(move);
        square = move.to;
    }
    return 0;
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
    /* STEP 7 (winner): Let player 2 play a game too. The player with fewer
     * moves wins. Print a line like "Player 2 wins, 31 moves to 44." or
     * "Draw, 30 moves each." */
    play_game(board, 1);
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
