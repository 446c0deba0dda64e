/* Put +, - or * between numbers so that, worked left to right, they make a
 * target. Input: a line of numbers, then a line with the target, any number of
 * times. This is the textbook search: up to 3^(n-1) tries for n numbers. */
#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERS = 1000 };

/* How far from zero a value on the way may go. The handout has no such limit:
 * we add it so that nothing overflows, and it never changes the answer.
 *
 * A value past the limit is too far from the target: taking away all the other
 * numbers is not enough, and multiplying only leads further off.
 *
 * The exception is "* 0", which brings any value back to 0. But it does that
 * to a small value too. So "(9 * 9) * 0" is never needed: "(9 + 9) * 0" comes
 * first. */
static long long limit(const int arr[], size_t arr_len, int expected_val)
{
    long long sum = llabs(expected_val);

    for (size_t i = 0; i < arr_len; i++)
        sum += llabs(arr[i]);
    return sum;
}

/* Applies one operator exactly. Returns false if the result is past limit. */
static bool step(long long current, char op, int number, long long limit,
                 long long *next)
{
    if (op == '+')
        *next = current + number;
    else if (op == '-')
        *next = current - number;
    else if (number == 0 || llabs(current) <= limit / llabs(number))
        *next = current * number; /* the test above prevents an overflow */
    else
        return false;
    return llabs(*next) <= limit;
}

/* The numbers before cursor have made current. Can the rest make expected_val?
 * If so, their operators are written into operations. */
static bool search(const int arr[], int expected_val, char operations[],
                   size_t arr_len, size_t cursor, long long current,
                   long long limit)
{
    long long next;

    if (cursor == arr_len)
        return current == expected_val;
    for (const char *op = "+-*"; *op != '\0'; op++) {
        if (step(current, *op, arr[cursor], limit, &next) &&
            search(arr, expected_val, operations, arr_len, cursor + 1, next,
                   limit)) {
            operations[cursor - 1] = *op;
            return true;
        }
    }
    return false;
}

/* The handout's function. An int cannot hold every value on the way, so
 * search does the work. With no solution, the spaces stay. */
char *find_operations(int arr[], int expected_val, char operations[],
                      size_t arr_len, int cursor, int current)
{
    search(arr, expected_val, operations, arr_len, (size_t)cursor, current,
           limit(arr, arr_len, expected_val));
    return operations;
}

/* Makes the first call, and prints the answer. */
static void answer(int arr[], size_t arr_len, int expected_val)
{
    char operations[MOST_NUMBERS]; /* arr_len - 1 operators and the NUL */

    memset(operations, ' ', arr_len - 1);
    operations[arr_len - 1] = '\0';
    puts(find_operations(arr, expected_val, operations, arr_len, 1, arr[0]));
}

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
    size_t arr_len = read_line(arr, MOST_NUMBERS);

    if (arr_len == 0)
        fail("a line of numbers");
    do {
        if (read_line(&target, 1) == 0)
            fail("the target on the next line");
        answer(arr, arr_len, target);
    } while ((arr_len = read_line(arr, MOST_NUMBERS)) > 0);
    if (fflush(stdout) == EOF || ferror(stdout)) {
        fputs("HW08part2: cannot write the output\n", stderr);
        return 1;
    }
    return 0;
}
