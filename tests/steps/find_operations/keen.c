// Depth-first search for the operators. No global or static variables.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERS = 1000 };

#define OPERATORS "+-*"

typedef long long wide;
typedef wide (*operation)(wide, wide);

static wide plus(wide a, wide b) { return a + b; }
static wide minus(wide a, wide b) { return a - b; }
static wide times(wide a, wide b) { return a * b; }

/* Is current too far out to come back? Unless a 0 is left to multiply by, each
 * number can shrink its magnitude by at most that number's own magnitude. */
static bool hopeless(const int rest[], size_t count, wide current, int target)
{
    wide reach = llabs(target);

    while (count--) {
        if (rest[count] == 0)
            return false;
        reach += llabs(rest[count]);
    }
    return current > reach || current < -reach;
}

/* Applies one operator ('+', '-' or '*') to current and number, and stores the
 * result in *next. Returns false if the result would be too big to store. */
bool step(long long current, char operator, int number, long long *next)
{
    if (operator == '*' && number != 0 &&
        llabs(current) > LLONG_MAX / 2 / llabs(number))
        return false;

    const operation table[] = {['+'] = plus, ['-'] = minus, ['*'] = times};

    assert(operator != '\0' && strchr(OPERATORS, operator));
    *next = table[(unsigned char)operator](current, number);
    return true;
}

/* The numbers before arr[cursor] have made current. Can the other numbers make
 * expected_val? If so, it writes their operators and returns true. */
bool search(const int arr[], int expected_val, char operations[],
            size_t arr_len, size_t cursor, long long current)
{
    if (cursor >= arr_len)
        return current == expected_val;
    if (hopeless(arr + cursor, arr_len - cursor, current, expected_val))
        return false;

    for (const char *sign = OPERATORS; *sign; sign++) {
        wide next;

        if (step(current, *sign, arr[cursor], &next) &&
            search(arr, expected_val, operations, arr_len, cursor + 1, next)) {
            operations[cursor - 1] = *sign;
            return true;
        }
    }
    return false;
}

/* The handout's function. In the first call, cursor is 1, current is arr[0],
 * and operations holds arr_len - 1 spaces. An int is too small for some values
 * on the way, so search does the work with a long long. */
char *find_operations(int arr[], int expected_val, char operations[],
                      size_t arr_len, int cursor, int current)
{
    assert(arr_len > 0 && cursor > 0);

    return search(arr, expected_val, operations, arr_len, (size_t)cursor, current)
               ? operations
               : memset(operations, ' ', arr_len - 1);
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
