/* The square saved for a penalty is not updated after a snake. Rolls begin: 6 4 6 4 1 (13 should lead to 12) */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum kind { PLAIN, SNAKE, STAIRS, BOOST, TRAP, PENALTY };
typedef struct block {
    char text[24];
    int data;
    enum kind type;
    int pos_x, pos_y, jump_x, jump_y;
} block;

int row_of(int n) { return 9 - (n - 1) / 10; }
int col_of(int n) { return row_of(n) % 2 ? 9 - (n - 1) % 10 : (n - 1) % 10; }

void put(block table[10][10], int n, enum kind type, int to) {
    block *b = &table[row_of(n)][col_of(n)];
    b->data = n;
    b->type = type;
    b->pos_x = row_of(n);
    b->pos_y = col_of(n);
    b->jump_x = row_of(to);
    b->jump_y = col_of(to);
    if (type == SNAKE || type == STAIRS) sprintf(b->text, "%c {%d}", " SM"[type], to);
    else if (type != PLAIN) sprintf(b->text, "%c", "   BTP"[type]);
    else sprintf(b->text, "%d%s", n, n == 1 ? " (Start)" : n == 100 ? " (Finish)" : "");
}

void fill(block table[10][10]) {
    int down[8][2] = {{6,1},{25,12},{45,22},{60,44},{63,52},{73,68},{98,72},{99,56}};
    int up[7][2] = {{7,11},{17,28},{32,52},{57,77},{69,77},{76,83},{89,94}};
    int boosts[5] = {29,36,50,66,82}, traps[4] = {40,54,79,93}, pens[3] = {13,48,85};
    int i;
    for (i = 1; i <= 100; i++) put(table, i, PLAIN, i);
    for (i = 0; i < 8; i++) put(table, down[i][0], SNAKE, down[i][1]);
    for (i = 0; i < 7; i++) put(table, up[i][0], STAIRS, up[i][1]);
    for (i = 0; i < 5; i++) put(table, boosts[i], BOOST, boosts[i] + 5);
    for (i = 0; i < 4; i++) put(table, traps[i], TRAP, traps[i] - 5);
    for (i = 0; i < 3; i++) put(table, pens[i], PENALTY, pens[i]);
}

void draw_board(block table[10][10]) {
    for (int i = 0; i < 10; i++) {
        for (int j = 0; j < 9; j++) printf("%-7s", table[i][j].text);
        printf("%s\n", table[i][9].text);
    }
}

int play_game(block table[10][10], int pos, int nr, int saved) {
    const char *words[] = {"", "snake", "stairs", "boost", "trap", "penalty"};
    const char *what = "overshoot";
    int roll = rand() % 6 + 1;
    int sq = pos + roll;
    int next = pos;
    if (sq <= 100) {
        block b = table[row_of(sq)][col_of(sq)];
        what = words[b.type];
        if (b.type != PENALTY) next = table[b.jump_x][b.jump_y].data;
        else next = saved;
        if (b.type != SNAKE) saved = next;
    }
    int total = nr;
    if (next != 100) total = play_game(table, next, nr + 1, saved);
    printf("Move %d: die %d, from %d to %d", nr, roll, pos, sq);
    if (what[0]) printf(", %s to %d", what, next);
    printf("\n");
    return total;
}

void duel(block table[10][10]) {
    int moves[2];
    for (int p = 0; p < 2; p++) {
        printf("\nPlayer %d\n", p + 1);
        moves[p] = play_game(table, 1, 1, 1);
        printf("Player %d needed %d moves.\n", p + 1, moves[p]);
    }
    if (moves[0] < moves[1]) printf("Player 1 wins!\n");
    else if (moves[0] == moves[1]) printf("It is a draw.\n");
    else printf("Player 2 wins!\n");
}

int main(void) {
    block table[10][10];
    srand(time(NULL));
    fill(table);
    draw_board(table);
    duel(table);
    return 0;
}
