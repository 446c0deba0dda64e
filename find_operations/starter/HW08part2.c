/* find_operations: a file to start from. The task is in README.md.
 *
 * Do the steps in order: change the lines under each STEP comment. After each
 * step, run the tests. They show the first call that goes wrong.
 *
 *     cc test.c -o test -lm
 *     ./test
 *
 * The name after a STEP is its line in a teacher's checklist. The lines
 * `builds`, `no_globals` and `memory` pass already. Add no global or static
 * variable.
 *
 * To run it yourself (the input is a line of numbers, then the target):
 *
 *     cc HW08part2.c -o mine
 *     printf '2 3 4\n2\n' | ./mine      (the answer is *- as 2 * 3 - 4 is 2)
 */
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

    /* STEP 1a (solves, recursive): Work out the result for each operator. */
    *next = current;
    return true;
}

/* The numbers before arr[cursor] have made current. Can the other numbers make
 * expected_val? If so, it writes their operators and returns true. */
bool search(const int arr[], int expected_val, char operations[],
            size_t arr_len, size_t cursor, long long current)
{
    /* STEP 1b (solves, recursive): When no number is left, how do you know
     * the answer? If there is a number left, try each operator on it with
     * step, and let search itself do the rest. Stop at the first operator that
     * works, and write it down. Which place in operations belongs to the
     * operator before arr[cursor]?
     * A (void) line only stops a warning. Delete it when you use the name. */
    (void)arr, (void)expected_val, (void)operations;
    (void)arr_len, (void)cursor, (void)current;
    return false;
}

/* The handout's function. In the first call, cursor is 1, current is arr[0],
 * and operations holds arr_len - 1 spaces. An int is too small for some values
 * on the way, so search does the work with a long long. */
char *find_operations(int arr[], int expected_val, char operations[],
                      size_t arr_len, int cursor, int current)
{
    if (search(arr, expected_val, operations, arr_len, (size_t)cursor, current))
        return operations;

    /* STEP 2 (no_solution): With no solution, the answer is arr_len - 1
     * spaces. Did your search leave any of its tries in operations?
     * Until you do this step, the answer "?" means that search gave false. */
    return "?";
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
