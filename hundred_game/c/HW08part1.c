/* The 100 game: snakes and ladders, with the moves printed last to first.
 * Usage: HW08part1 [board | single | duel] [--seed N | --rolls LIST] */
#include <ctype.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { START = 1, FINISH = 100, MOST_MOVES = 1000 };

enum kind { PLAIN, SNAKE, STAIRS, BOOST, TRAP, PENALTY };

/* x is the row from the top and y the column from the left, from 0. */
typedef struct block {
    char text[24];
    int data; /* the square's number */
    enum kind type;
    int pos_x, pos_y;
    int jump_x, jump_y; /* its own position, if it has no jump */
} block;

struct rule {
    enum kind type;
    int jump;
};

/* ---- The board: parts (a) and (b) ---- */

/* The kind of a square, and the square that it jumps to. */
static struct rule rule(int square)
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

/* The row and column of a square. Every second row runs from right to left. */
static void position(int square, int *x, int *y)
{
    int along = (square - 1) % 10;

    *x = 9 - (square - 1) / 10;
    *y = *x % 2 == 0 ? along : 9 - along;
}

static block make_block(int data)
{
    struct rule r = rule(data);
    block b = {.data = data, .type = r.type};

    switch (r.type) {
    case PLAIN:
        if (data == START)
            sprintf(b.text, "%d (Start)", data);
        else if (data == FINISH)
            sprintf(b.text, "%d (Finish)", data);
        else
            sprintf(b.text, "%d", data);
        break;
    case SNAKE:   sprintf(b.text, "S {%d}", r.jump); break;
    case STAIRS:  sprintf(b.text, "M {%d}", r.jump); break;
    case BOOST:   strcpy(b.text, "B"); break;
    case TRAP:    strcpy(b.text, "T"); break;
    case PENALTY: strcpy(b.text, "P"); break;
    }
    position(data, &b.pos_x, &b.pos_y);
    position(r.jump, &b.jump_x, &b.jump_y);
    return b;
}

/* Part (a): builds the board. */
static void build_board(block board[10][10])
{
    for (int square = START; square <= FINISH; square++) {
        int x, y;

        position(square, &x, &y);
        board[x][y] = make_block(square);
    }
}

/* Part (b): prints the board, without lines between the blocks. */
static void print_board(block board[10][10])
{
    for (int x = 0; x < 10; x++) {
        for (int y = 0; y < 9; y++)
            printf("%-7s", board[x][y].text);
        printf("%s\n", board[x][9].text);
    }
}

/* ---- Playing: parts (c) and (d) ---- */

struct move {
    int roll, from, landed;
    enum kind type; /* of the square landed on, if it is on the board */
    int to;
};

/* The dice are written after part (d). next_roll returns 1 to 6, or 0 when the
 * rolls have run out, or -1 for a bad roll. */
struct dice;
static int next_roll(struct dice *dice);

/* Makes one move. */
static struct move step(block board[10][10], int from, int roll)
{
    int landed = from + roll, x, y;

    if (landed > FINISH)
        return (struct move){roll, from, landed, PLAIN, from};
    position(landed, &x, &y);
    block *b = &board[x][y];
    int to = b->type == PENALTY ? from : board[b->jump_x][b->jump_y].data;
    return (struct move){roll, from, landed, b->type, to};
}

static void print_move(int number, struct move move)
{
    const char *words[] = {NULL, "snake", "stairs", "boost", "trap", "penalty"};
    const char *word = move.landed > FINISH ? "overshoot" : words[move.type];

    printf("Move %d: rolled %d, %d -> %d", number, move.roll, move.from,
           move.landed);
    if (word)
        printf(" -> %d (%s)", move.to, word);
    putchar('\n');
}

static void fail(const char *reason, int player, int square)
{
    fprintf(stderr, "HW08part1: %s, with player %d on square %d\n", reason,
            player, square);
    exit(1);
}

/* The next roll. If the game cannot go on, this ends the program. */
static int roll_die(struct dice *dice, int player, int square, int made)
{
    if (made >= MOST_MOVES)
        fail("no finish in 1000 moves", player, square);
    int roll = next_roll(dice);
    if (roll == 0)
        fail("the rolls ran out", player, square);
    if (roll < 0)
        fail("a roll is not 1 to 6", player, square);
    return roll;
}

/* Part (c): plays the rest of the game from square, and prints it last to
 * first. made is the number of moves so far. Returns the game's total. */
static int play_single(block board[10][10], struct dice *dice, int player,
                       int square, int made)
{
    if (square == FINISH) {
        printf("Player %d\n", player);
        return made;
    }
    int roll = roll_die(dice, player, square, made);
    struct move this = step(board, square, roll);
    int moves = play_single(board, dice, player, this.to, made + 1);
    print_move(made + 1, this);
    return moves;
}

/* Plays and prints one player's whole game, and returns its number of moves. */
static int play_game(block board[10][10], struct dice *dice, int player)
{
    int moves = play_single(board, dice, player, START, 0);

    printf("Player %d finished in %d moves.\n", player, moves);
    return moves;
}

static void print_result(int first, int second)
{
    if (first < second)
        printf("Player 1 wins, %d moves to %d.\n", first, second);
    else if (first > second)
        printf("Player 2 wins, %d moves to %d.\n", second, first);
    else
        printf("Draw, %d moves each.\n", first);
}

/* Part (d): plays two separate games and names the winner. */
static void play_duel(block board[10][10], struct dice *dice)
{
    int first = play_game(board, dice, 1);
    putchar('\n');
    int second = play_game(board, dice, 2);
    putchar('\n');
    print_result(first, second);
}

/* ---- Where the rolls come from. The handout needs only rand(). ---- */

struct dice {
    enum { RAND, SEED, LIST, INPUT } source;
    uint64_t state;   /* for SEED */
    const char *list; /* for LIST: the rolls not yet used */
};

/* SplitMix64, by Steele, Lea and Flood: a short recipe for numbers that look
 * random. Unlike rand(), it gives the same numbers on every machine. */
static uint64_t split_mix_64(uint64_t *state)
{
    uint64_t bits = *state += 0x9e3779b97f4a7c15u;

    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
    return bits ^ (bits >> 31);
}

static int next_char(struct dice *dice)
{
    if (dice->source == INPUT)
        return getchar();
    return *dice->list ? (unsigned char)*dice->list++ : EOF;
}

static int next_roll(struct dice *dice)
{
    int digit, after;

    if (dice->source == RAND)
        return rand() % 6 + 1;
    if (dice->source == SEED)
        return (int)(split_mix_64(&dice->state) % 6) + 1;

    while (isspace(digit = next_char(dice)))
        continue;
    if (digit == EOF)
        return 0;
    after = next_char(dice);
    if (after != EOF && after != ',' && !isspace(after))
        return -1;
    return digit >= '1' && digit <= '6' ? digit - '0' : -1;
}

/* ---- Arguments ---- */

static void usage(void)
{
    fputs("usage: HW08part1 [board | single | duel] [--seed N | --rolls LIST]\n",
          stderr);
    exit(2);
}

static struct dice parse_seed(const char *text)
{
    char *end;

    errno = 0;
    uint64_t seed = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno)
        usage();
    return (struct dice){SEED, seed, NULL};
}

static struct dice parse_rolls(const char *text)
{
    struct dice dice = {LIST, 0, text}, trial = dice;
    int roll, count = 0;

    if (strcmp(text, "-") == 0)
        return (struct dice){INPUT, 0, NULL};
    while ((roll = next_roll(&trial)) > 0)
        count++;
    if (roll < 0 || count == 0)
        usage();
    return dice;
}

int main(int argc, char *argv[])
{
    block board[10][10];
    struct dice dice = {RAND, 0, NULL};
    const char *command = NULL;

    for (int i = 1; i < argc; i++) {
        int dice_may_follow = i + 1 < argc && dice.source == RAND;

        if (dice_may_follow && strcmp(argv[i], "--seed") == 0)
            dice = parse_seed(argv[++i]);
        else if (dice_may_follow && strcmp(argv[i], "--rolls") == 0)
            dice = parse_rolls(argv[++i]);
        else if (!command)
            command = argv[i];
        else
            usage();
    }

    srand((unsigned)time(NULL));
    build_board(board);
    if (!command) {
        print_board(board);
        putchar('\n');
        play_duel(board, &dice);
    } else if (strcmp(command, "board") == 0) {
        print_board(board);
    } else if (strcmp(command, "single") == 0) {
        play_game(board, &dice, 1);
    } else if (strcmp(command, "duel") == 0) {
        play_duel(board, &dice);
    } else {
        usage();
    }
    if (fflush(stdout) == EOF || ferror(stdout)) {
        fputs("HW08part1: cannot write the output\n", stderr);
        return 1;
    }
    return 0;
}
