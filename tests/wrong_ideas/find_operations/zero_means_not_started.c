/* A value of 0 means not started, so times just takes the next number. Input: 3 3 5 / 0 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int try_all(int arr[], int aim, char ops[], int n, int at, __int128 sofar) {
  __int128 big = (__int128)1 << 90;
  if (at == n) return sofar == aim;
  /* so far away that only a later times 0 can help */
  if (sofar > big) sofar = big;
  if (sofar < -big) sofar = -big;
  ops[at - 1] = '+';
  if (try_all(arr, aim, ops, n, at + 1, sofar + arr[at])) return 1;
  ops[at - 1] = '-';
  if (try_all(arr, aim, ops, n, at + 1, sofar - arr[at])) return 1;
  ops[at - 1] = '*';
  if (try_all(arr, aim, ops, n, at + 1, sofar == 0 ? arr[at] : sofar * arr[at])) return 1;
  ops[at - 1] = ' ';
  return 0;
}

char* find_operations(int arr[], int expected_val, char operations[],
            size_t arr_len, int cursor, int current) {
  (void)cursor, (void)current;
  try_all(arr, expected_val, operations, (int)arr_len, 1, arr[0]);
  return operations;
}

int main(void) {
  char line[16000], signs[1001];
  int numbers[1000], target;
  while (fgets(line, sizeof line, stdin)) {
    int n = 0;
    for (char *p = strtok(line, " \r\n"); p && n < 1000; p = strtok(NULL, " \r\n"))
      numbers[n++] = atoi(p);
    if (n == 0) continue;
    if (!fgets(line, sizeof line, stdin)) break;
    target = atoi(line);
    memset(signs, ' ', n - 1);
    signs[n - 1] = 0;
    printf("%s\n", find_operations(numbers, target, signs, n, 0, 0));
  }
  return 0;
}
