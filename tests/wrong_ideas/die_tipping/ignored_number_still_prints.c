/* A number out of range makes no move but still prints the view. Input: 1 3 5 / 1 6 5 / 1 1 5 / 101 1 0 */
#include <stdio.h>
#include <stdlib.h>

int field[11][11];
int y = 5, x = 5, facing = 0; /* 0 N, 1 E, 2 S, 3 W */
int top = 1, front = 2, side = 4; /* up, north and east faces */

void tip(void)
{
	int t = top;
	if (facing == 0) { top = 7 - front; front = t; }
	if (facing == 1) { top = 7 - side; side = t; }
	if (facing == 2) { top = front; front = 7 - t; }
	if (facing == 3) { top = side; side = 7 - t; }
}

void one_move(void)
{
	int v = field[y][x] + top;
	if (v > 6) v -= 6;
	field[y][x] = v;
	if (v == 2) facing = (facing + 1) % 4;
	if (v == 3 || v == 4) facing = (facing + 2) % 4;
	if (v == 5) facing = (facing + 3) % 4;
	if (facing == 0) y--;
	if (facing == 1) x++;
	if (facing == 2) y++;
	if (facing == 3) x--;
	tip();
	y = (y + 11) % 11;
	x = (x + 11) % 11;
}

void print_view(void)
{
	for (int i = y - 1; i <= y + 1; i++)
	{
		for (int j = x - 1; j <= x + 1; j++)
		{
			if (i < 0 || j < 0 || i > 10 || j > 10) printf("X");
			else printf("%d", field[i][j]);
		}
		printf("\n");
	}
}

int main(void)
{
	char cmd[1000], *rest;
	for (int i = 0; i < 11; i++)
		for (int j = 0; j < 11; j++) field[i][j] = 1;
	for (int i = 4; i < 7; i++)
		for (int j = 4; j < 7; j++) scanf("%d", &field[i][j]);
	while (scanf("%999s", cmd) == 1)
	{
		long n = strtol(cmd, &rest, 10);
		if (*rest != 0) continue;
		if (n == 0) break;
		if (n < 0 || n > 100) n = 0;
		for (int i = 0; i < n; i++) one_move();
		print_view();
	}
	return 0;
}
