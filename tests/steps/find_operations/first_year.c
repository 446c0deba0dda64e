#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERS = 1000 };

/* Applies one operator ('+', '-' or '*') to current and number, and stores the
 * result in *next. Returns false if the result would be too big to store. */
bool step(long long current, char operator, int number, long long *next)
{
    if (operator == '*' && number != 0 &&
        llabs(current) > LLONG_MAX / 2 / llabs(number))
        return false;

    *next = operator == '+' ? current + number
          : operator == '-' ? current - number
                            : current * number;
    return true;
}

bool search(const int arr[], int expected_val, char operations[],
            size_t arr_len, size_t cursor, long long current);

// puts one sign before nums[i], then goes back into search
static bool attempt(char sign, const int nums[], int goal, char signs[],
                    size_t n, size_t i, long long sofar)
{
    long long res;

    signs[i - 1] = sign;
    return step(sofar, sign, nums[i], &res) &&
           search(nums, goal, signs, n, i + 1, res);
}

#define TRY(c) attempt(c, arr, expected_val, operations, arr_len, cursor, current)

static void wipe(char *s, size_t n)
{
    snprintf(s, n + 1, "%*s", (int)n, "");
}

/* The numbers before arr[cursor] have made current. Can the other numbers make
 * expected_val? If so, it writes their operators and returns true. */
bool search(const int arr[], int expected_val, char operations[],
            size_t arr_len, size_t cursor, long long current)
{
    if (cursor >= arr_len)
        return current == expected_val;

    return TRY('+') || TRY('-') || TRY('*');
}

/* The handout's function. In the first call, cursor is 1, current is arr[0],
 * and operations holds arr_len - 1 spaces. An int is too small for some values
 * on the way, so search does the work with a long long. */
char *find_operations(int arr[], int expected_val, char operations[],
                      size_t arr_len, int cursor, int current)
{
    if (!search(arr, expected_val, operations, arr_len, (size_t)cursor, current))
        wipe(operations, arr_len - 1);
    return operations;
}

/* ---- Reading and printing. You do not need to change anything below. ---- */

static void fail(const char *expected)
{
    fprintf(stderr, "HW08part2: expected %s\n", expected);
    exit(1);
}

/* Reads the next line that is not blank, and returns how many numbers it had:
 * 0 at the end of the input. */
static size_t read_line(int numbers[], size_t most)
{
    size_t count = 0;
    char word[32], *end;
    int c;

    while ((c = getchar()) != EOF && (c != '\n' || count == 0)) {
        if (isspace(c))
            continue;
        ungetc(c, stdin);
        if (count == most || scanf("%31s", word) != 1)
            fail("1 to 1000 numbers on a line, then the target on the next");
        long long number = strtoll(word, &end, 10);
        if (end == word || *end || number < INT_MIN || number > INT_MAX)
            fail("a whole number that fits an int");
        numbers[count++] = (int)number;
    }
    return count;
}

int main(void)
{
    int arr[MOST_NUMBERS], target;
    char operations[MOST_NUMBERS];
    size_t arr_len = read_line(arr, MOST_NUMBERS);

    if (arr_len == 0)
        fail("a line of numbers");
    do {
        if (read_line(&target, 1) == 0)
            fail("a line with the target");
        memset(operations, ' ', arr_len - 1);
        operations[arr_len - 1] = '\0';
        puts(find_operations(arr, target, operations, arr_len, 1, arr[0]));
    } while ((arr_len = read_line(arr, MOST_NUMBERS)) > 0);
    return 0;
}
