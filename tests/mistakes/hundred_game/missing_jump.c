/* Mistake: the stairs on 89 are not there.
 * It is cut down to the play, with no structure and no printed board.
 * Fails: board squares structure */
#include <stdio.h>
#include <stdlib.h>

int jump[101] = {
    [6] = 1, [25] = 12, [45] = 22, [60] = 44, [63] = 52, [73] = 68, [98] = 72, [99] = 56,
    [7] = 11, [17] = 28, [32] = 52, [57] = 77, [69] = 77, [76] = 83, /* wrong */
    [29] = 34, [36] = 41, [50] = 55, [66] = 71, [82] = 87,
    [40] = 35, [54] = 49, [79] = 74, [93] = 88,
};

int play(int from)
{
    if (from == 100) return 0;
    int to = from + rand() % 6 + 1;
    if (to > 100) to = from;
    else if (to == 13 || to == 48 || to == 85) to = from;
    else if (jump[to]) to = jump[to];
    int moves = play(to) + 1;
    printf("%d ", to);
    return moves;
}

int main(void)
{
    printf("alone: %d moves\n", play(1));
    int first = play(1), second = play(1);
    puts(first < second ? "1 wins" : first > second ? "2 wins" : "draw");
}
