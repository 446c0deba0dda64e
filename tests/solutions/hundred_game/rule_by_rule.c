/* A right program, a rule to a line, from which the tests generate wrong ones. With WHOLE_PROGRAM
 * it reads its rolls and prints in the lesson's form, as a program in another language must.
 *
 * No change leaves just the overshoots or the penalties uncounted or unprinted, which the handout
 * allows. And none gives a printed move a wrong square: in a program's own words, the checker
 * cannot always see that. */
#include <stdio.h>
#include <stdlib.h>

enum kind { PLAIN, SNAKE, STAIRS, BOOST, TRAP, PENALTY, OVERSHOOT };
struct block { char text[16]; int data; enum kind type; int pos_x, pos_y, jump_x, jump_y; };

const int JUMPS[101] = {
    [6] = 1, [25] = 12, [45] = 22, [60] = 44, [63] = 52, [73] = 68, [98] = 72, [99] = 56,
    [7] = 11, [17] = 28, [32] = 52, [57] = 77, [69] = 77, [76] = 83, [89] = 94,
};

int jump_at(int square)
{
    return square >= 0 && square <= 100 ? JUMPS[square] : 0;
}

enum kind kind_at(int square)
{
    switch (square) {
    case 29: case 36: case 50: case 66: case 82: return BOOST;
    case 40: case 54: case 79: case 93: return TRAP;
    case 13: case 48: case 85: return PENALTY;
    }
    if (square > 100) return OVERSHOOT;
    if (jump_at(square) == 0) return PLAIN;
    return jump_at(square) < square ? SNAKE : STAIRS;
}

void print_board(void)
{
    for (int i = 0; i < 100; i++) {
        int x = i / 10, y = i % 10, square = 91 - 10 * x + (x % 2 ? 9 - y : y);
        char letter = " SMBTP"[kind_at(square)], text[32];

        if (square == 1) sprintf(text, "1 (Start)");
        else if (square == 100) sprintf(text, "100 (Finish)");
        else if (jump_at(square)) sprintf(text, "%c {%d}", letter, jump_at(square));
        else if (letter != ' ') sprintf(text, "%c", letter);
        else sprintf(text, "%d", square);
        printf(y < 9 ? "%-7s" : "%s\n", text);
    }
}

#ifdef WHOLE_PROGRAM
int roll_die(void)
{
    int roll;

    if (scanf("%d", &roll) != 1) exit(1);
    return roll;
}

void print_move(int number, int roll, int from, int to)
{
    const char *words[] = {"plain", "snake", "stairs", "boost", "trap", "penalty", "overshoot"};
    int landed = from + roll;

    printf("Move %d: rolled %d, %d -> %d", number, roll, from, landed);
    if (kind_at(landed) != PLAIN || to != landed) printf(" -> %d (%s)", to, words[kind_at(landed)]);
    putchar('\n');
}

void print_result(int winner, int first, int second)
{
    if (winner == 0) printf("\nDraw, %d moves each.\n", first);
    if (winner == 1) printf("\nPlayer 1 wins, %d moves to %d.\n", first, second);
    if (winner == 2) printf("\nPlayer 2 wins, %d moves to %d.\n", second, first);
}
#else
int roll_die(void)
{
    return rand() % 6 + 1;
}

void print_move(int number, int roll, int from, int to)
{
    printf("%d) a %d takes you from %d to %d\n", number, roll, from, to);
}

void print_result(int winner, int first, int second)
{
    printf("Player 1: %d moves, player 2: %d moves\n", first, second);
    if (winner == 0) puts("It is a tie");
    else printf("The winner is player %d\n", winner);
}
#endif

int play(int player, int number, int from, enum kind previous, int previous_roll)
{
    if (from == 100) return 0;

    int roll = roll_die(), to = from, count = 0;
    enum kind kind = PLAIN;
    (void)previous, (void)previous_roll; /* Only the changes use these. */

    /* CONDITIONS: player == 2; number == 1; number > 50; roll == 1; roll == 6; roll == previous_roll;
                   kind == SNAKE; kind == STAIRS; kind == BOOST; kind == TRAP; kind == PENALTY;
                   previous == SNAKE; previous == STAIRS; previous == BOOST; previous == TRAP;
                   previous == PENALTY; previous == OVERSHOOT; previous == kind; from == 1;
                   from > 90; from % 10 == 0; to % 10 == 0; to == 100; to == from && to < 90
       EXTRAS: to = from; to = 1; to = from + roll; kind = PLAIN; kind = previous */
    to = from + roll;
    kind = kind_at(to);
    if (kind == SNAKE) to = jump_at(to);
    if (kind == STAIRS) to = jump_at(to);
    if (kind == BOOST) to += 5;
    if (kind == TRAP) to -= 5;
    if (kind == PENALTY) to = from;
    if (kind == OVERSHOOT) to = from;
    /* END */

    /* CONDITIONS: number > 50; roll == 1; roll == previous_roll; kind == SNAKE; kind == STAIRS;
                   kind == BOOST; kind == TRAP; previous == STAIRS; previous == TRAP;
                   previous == OVERSHOOT; to % 10 == 0
       EXTRAS: count++; count = 0; return count + 1 */
    count += play(player, number + 1, to, kind, roll);
    print_move(number, roll, from, to);
    /* END */

    /* CONDITIONS: player == 2; number == 1; number > 50; roll == 6; roll == previous_roll;
                   kind == SNAKE; kind == STAIRS; kind == BOOST; kind == TRAP;
                   previous == SNAKE; from == 1; to == 1; to == 100
       EXTRAS: count++; count--; count = 0 */
    count++;
    /* END */
    return count;
}

int play_alone(int player)
{
    printf("\nPlayer %d\n", player);
    int count = play(player, 1, 1, PLAIN, 0);
    printf("Player %d finished in %d moves.\n", player, count);
    return count;
}

int main(void)
{
    print_board();
#ifndef WHOLE_PROGRAM
    play_alone(1);
#endif
    int first = play_alone(1);
    int second = play_alone(2);
    int winner = 0;

    /* CONDITIONS: first == second + 1; second == first + 1; abs(first - second) < 5; first < 15;
                   second < 15; first > 99; second > 99; first > 2 * second; second > 2 * first;
                   first > 50 && second > 50; first < 20 && second < 20
       EXTRAS: winner = 0; winner = 1; winner = 2 */
    if (first < second) winner = 1;
    if (second < first) winner = 2;
    /* END */
    print_result(winner, first, second);
    return 0;
}
