/* Tests for HW08part2.c, a step at a time. They stop at the first wrong call.
 *
 *     cc test.c -o test
 *     ./test
 */
#include "testing.h"

/* Your file becomes a part of this one, without its main. */
#define main your_main
#include "HW08part2.c"
#undef main

static void check_step(long long current, char sign, int number, const char *right)
{
    long long next = 777;

    test_call(test_text("step(%.0f, '%c', %d, &next)", (double)current, sign, number));
    bool fits = step(current, sign, number, &next);
    test_expect(fits ? test_text("true, next %.0f", (double)next) : "false", right);
}

static void test_operators(void)
{
    check_step(7, '+', 3, "true, next 10");
    check_step(7, '-', 3, "true, next 4");
    check_step(7, '*', 3, "true, next 21");
    check_step(2, '-', 5, "true, next -3");
    check_step(-4, '*', 0, "true, next 0");
    check_step(65536, '*', 65536, "true, next 4294967296");
    check_step(1000000000000000000, '*', 100, "false");
}

/* A puzzle, with the spaces that operations holds at first. */
struct test_puzzle {
    int arr[12], length;
    char operations[40];
};

static struct test_puzzle test_puzzle(const char *numbers)
{
    struct test_puzzle puzzle = {{0}, 0, ""};

    for (char *end; *numbers; numbers = end + (*end == ','))
        puzzle.arr[puzzle.length++] = (int)strtol(numbers, &end, 10);
    memset(puzzle.operations, ' ', (size_t)puzzle.length - 1);
    return puzzle;
}

/* Each of these puzzles has one solution at most. */
static void check_search(const char *numbers, int target, const char *right)
{
    struct test_puzzle p = test_puzzle(numbers);

    test_call(test_text("search({%s}, %d, \"%s\", %d, 1, %d)", numbers, target,
                        p.operations, p.length, p.arr[0]));
    bool found = search(p.arr, target, p.operations, (size_t)p.length, 1, p.arr[0]);
    test_expect(found ? test_text("true, operations \"%s\"", p.operations) : "false", right);
}

static void test_search(void)
{
    check_search("5", 5, "true, operations \"\"");
    check_search("5", 6, "false");
    check_search("5", 4, "false");
    check_search("7, 3", 10, "true, operations \"+\"");
    check_search("7, 3", 4, "true, operations \"-\"");
    check_search("7, 3", 21, "true, operations \"*\"");
    check_search("7, 3", 7, "false");
    check_search("2, 3, 4", 2, "true, operations \"*-\"");
    check_search("2, 3, 4", -4, "true, operations \"-*\"");
    check_search("2, 3, 4", 5, "false");
    check_search("6, 6, 1", 1, "true, operations \"-+\"");
    check_search("25, 12, 6, 10, 32, 8", 44, "true, operations \"-*--+\"");
    check_search("65536, 131072", 0, "false");
}

static void check_answer(const char *numbers, int target, const char *right)
{
    struct test_puzzle p = test_puzzle(numbers);

    test_call(test_text("find_operations({%s}, %d, \"%s\", %d, 1, %d)", numbers, target,
                        p.operations, p.length, p.arr[0]));
    char *yours = find_operations(p.arr, target, p.operations, (size_t)p.length, 1, p.arr[0]);
    test_expect(yours ? test_text("\"%s\"", yours) : "NULL", test_text("\"%s\"", right));
}

static void test_no_solution(void)
{
    check_answer("7, 3", 7, " ");
    check_answer("1, 2, 3", 100, "  ");
    check_answer("2, 4, 6, 8", 7, "   ");
    check_answer("5", 6, "");
    check_answer("2, 3, 4", 2, "*-");
}

static void test_steps(void)
{
    test_run("1a", "step", test_operators);
    test_run("1b", "search", test_search);
    test_run("2", "find_operations", test_no_solution);
}

int main(int argc, char *argv[])
{
    return test_main(argc, argv, test_steps);
}
