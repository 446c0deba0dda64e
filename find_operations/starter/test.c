/* Tests for HW08part2.c, a step at a time. They stop at the first wrong call.
 *
 *     cc test.c -o test -lm
 *     ./test
 */
#define T_YOUR_FILE "HW08part2.c"
#include "testing.h"

/* T_apply(current, operator, number, what step gives) */
static void T_operators(void)
{
    T_rule = "the operator stands between the value so far and the number";
    T_apply(7, '+', 3, "true, next 10");
    T_apply(7, '-', 3, "true, next 4");
    T_apply(7, '*', 3, "true, next 21");
    T_apply(-4, '*', 0, "true, next 0");
    T_rule = "a value on the way may be negative";
    T_apply(2, '-', 5, "true, next -3");
    T_rule = "arithmetic is exact, even for a value too large for an int";
    T_apply(65536, '*', 65536, "true, next 4294967296");
    T_rule = "a result that is too big to store gives false";
    T_apply(1000000000000000000, '*', 100, "false");
}

/* T_search(numbers, target, operators, or NULL if there is no solution)
 * Each of these puzzles has one solution at most. */
static void T_searches(void)
{
    T_watch = "search:\nprintf(\"cursor %zu, current %lld\\n\", cursor, current);";
    T_rule = "with no number left, the value must be the target";
    T_search("5", 5, "");
    T_search("5", 6, NULL);
    T_search("5", 4, NULL);
    T_rule = "one operator, + or - or *, goes between each two numbers";
    T_search("7, 3", 10, "+");
    T_search("7, 3", 4, "-");
    T_search("7, 3", 21, "*");
    T_rule = "all the numbers must be used";
    T_search("7, 3", 7, NULL);
    T_search("2, 3, 4", 5, NULL);
    T_rule = "calculate from left to right: * does not come first";
    T_search("2, 3, 4", 2, "*-");
    T_search("2, 3, 4", 20, "+*");
    T_rule = "a value on the way may be negative, or 0";
    T_search("2, 3, 4", -4, "-*");
    T_search("2, 5, 10", 7, "-+");
    T_search("6, 6, 1", 1, "-+");
    T_rule = "the numbers may be negative, or 0";
    T_search("-2, -3", 6, "*");
    T_search("4, 0, 3", 3, "*+");
    T_rule = "the search is for a list of any length";
    T_search("25, 12, 6, 10, 32, 8", 44, "-*--+");
    T_search("9, 2, 7, 3, 5, 4, 8, 6", 362880, "*******");
    T_rule = "arithmetic is exact, even for a value too large for an int";
    T_search("65536, 131072", 0, NULL);
    T_search("60000, 50000, 2000000000", 1000000000, "*-");
    T_rule = "the search must be recursive: it must call itself";
    T_search_calls_itself("0,0,0,0,0,0,0,0,0,0,0,0", 0);
}

/* T_answer(numbers, target, what find_operations returns) */
static void T_no_solution(void)
{
    T_rule = "with no solution for n numbers, the answer is n-1 spaces";
    T_answer("7, 3", 7, " ");
    T_answer("1, 2, 3", 100, "  ");
    T_answer("2, 4, 6, 8", 7, "   ");
    T_answer("5", 6, "");
    T_rule = "with a solution, the answer is its operators";
    T_answer("2, 3, 4", 2, "*-");
}

int main(int argc, char *argv[])
{
    T_begin(argc, argv);
    T_run("1a", "step", T_operators);
    T_run("1b", "search", T_searches);
    T_run("2", "find_operations", T_no_solution);
    T_end("- Global and static variables, for which the handout gives 0. Read your file:\n"
          "  only a constant may be static, or be declared outside a function.\n");
}
