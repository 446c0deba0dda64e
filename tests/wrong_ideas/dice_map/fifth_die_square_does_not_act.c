/* The game is over as soon as the fifth die has moved. Input: 8  9 9 9 9 9 2 9 9  1 1 1 1 1 (right: 3) */
#include <stdio.h>

int squares[1000000];

void dice(int map_len, int *map, int *dice_val, int *output) {
	int pos = 0;
	int final_index = map_len - 1;
	for (int i = 0; i < 5; i++) {
		pos += dice_val[i];
		if (pos >= final_index) {
			pos = final_index;
			break;
		}
		if (i == 4) break;
		int kind = map[pos];
		if (kind == 1) {
			i++;
		}
		if (kind == 2) {
			pos -= 2;
			if (pos < 0) pos = 0;
		}
		if (kind == 3) {
			pos++;
		}
	}
	*output = pos;
}

int main(void) {
	int n, d[5], answer;
	scanf("%d", &n);
	for (int i = 0; i < n; i++) scanf("%d", &squares[i]);
	for (int i = 0; i < 5; i++) scanf("%d", &d[i]);
	dice(n, squares, d, &answer);
	printf("%d\n", answer);
	return 0;
}
