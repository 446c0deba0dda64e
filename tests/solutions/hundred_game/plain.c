/* A right program, a statement to a line, for the tests to change one line of. */
#include <stdio.h>
#include <stdlib.h>

enum kind { PLAIN, SNAKE, STAIRS, BOOST, TRAP, PENALTY };
struct block { char text[9]; int data; enum kind type; int pos_x, pos_y, jump_x, jump_y; };

const char *specials = "S6,1 S25,12 S45,22 S60,44 S63,52 S73,68 S98,72 S99,56 M7,11 M17,28 M32,52 "
    "M57,77 M69,77 M76,83 M89,94 B29,34 B36,41 B50,55 B66,71 B82,87 T40,35 T54,49 T79,74 T93,88 "
    "P13,13 P48,48 P85,85";
char letter[107];
int jump[107];

void show(void)
{
    for (int i = 0, x, y, n; i < 100; i++) {
        x = i / 10, y = i % 10;
        n = 91 - 10 * x + (x % 2 ? 9 - y : y);
        if (letter[n] == 'S' || letter[n] == 'M') printf("%c {%d}\t", letter[n], jump[n]);
        else if (letter[n]) printf("%c\t", letter[n]);
        else printf("%d\t", n);
        if (i % 10 == 9) puts("");
    }
}

int play(int from)
{
    int roll, to, later;

    if (from == 100) return 0;
    roll = rand() % 6 + 1;
    to = from + roll;
    if (to > 100) to = from;
    if (letter[to] == 'P') to = from;
    if (jump[to]) to = jump[to];
    later = play(to);
    printf("%d to %d\n", from, to);
    return later + 1;
}

void single(void)
{
    printf("Alone: %d moves\n", play(1));
}

void duel(void)
{
    int one, two;

    one = play(1), two = play(1);
    printf("Player 1: %d, player 2: %d\n", one, two);
    puts(one == two ? "Draw" : one < two ? "Player 1 wins" : "Player 2 wins");
}

int main(void)
{
    char kind;
    int key = 0;

    for (int from, to, used; sscanf(specials, " %c%d,%d%n", &kind, &from, &to, &used) == 3; specials += used)
        letter[from] = kind, jump[from] = to;
    show();
    single(), duel();
    return 0;
}
