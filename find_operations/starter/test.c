/* Tests for HW08part2.c, a step at a time. They stop at the first wrong call.
 *
 *     cc test.c -o test -lm
 *     ./test
 */
#include "testing.h"

/* Each `if` and `return` in your file notes how many calls deep it is. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#define if(...) if (T_mark(), __VA_ARGS__)
#define return for (T_mark();;) return

/* Your file becomes a part of this one, without its main. */
#define main T_your_main
#include "HW08part2.c"
#undef main
#undef if
#undef return

static void T_apply(long long current, char sign, int number, const char *right)
{
    long long next = 777;

    if (T_call(T_text("step(%.0f, '%c', %d, &next)", (double)current, sign, number))) {
        int fits = step(current, sign, number, &next);

        T_result(fits ? T_text("true, next %.0f", (double)next) : "false");
    }
    T_expect(right);
}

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

/* The puzzle, with the spaces that operations holds at first. */
static int T_arr[16], T_length;
static char T_operations[40];

/* Like T_call, and it makes the puzzle ready. */
static int T_call_with(const char *function, const char *numbers, int target)
{
    T_length = 0;
    for (char *at = T_text("%s", numbers); *at; at += *at == ',')
        T_arr[T_length++] = (int)strtol(at, &at, 10);
    sprintf(T_operations, "%*s", (T_length - 1) % 16, "");
    return T_call(T_text("%s({%s}, %d, \"%s\", %d, 1, %d)", function, numbers, target,
                         T_operations, T_length, T_arr[0]));
}

/* Each of these puzzles has one solution at most. */
static void T_search(const char *numbers, int target, const char *right)
{
    if (T_call_with("search", numbers, target)) {
        int found = search(T_arr, target, T_operations, (size_t)T_length, 1, T_arr[0]);

        T_result(found ? T_text("true, operations \"%s\"", T_operations) : "false");
    }
    T_expect(right ? T_text("true, operations \"%s\"", right) : "false");
}

/* The first declaration that is clearly of a global or static variable, or "". */
static const char *T_global(char *code)
{
    char *head = T_text("%s ", code), *end = head, first[99], second[99], third[99];

    for (int depth = 0; *code; code++) {
        const char *skip_to = !strncmp(code, "/*", 2) ? "*/" : !strncmp(code, "#if", 3) ? "#endif"
                              : !strncmp(code, "//", 2) || *code == '#' ? "\n" : NULL;
        if (skip_to) {
            do
                code = strstr(code + 1, skip_to);
            while (code && code[-1] == '\\');
            if (!code)
                break;
            code += strlen(skip_to) - 1;
        } else if (*code == '"' || *code == '\'') {
            for (char quote = *code++; *code && code[1] && *code != quote; code++)
                code += *code == '\\' && code[2];
        } else if (!strchr(";{}", *code)) {
            *end++ = strchr("*\t\n", *code) ? ' ' : *code;
        } else {
            *end = '\0';
            int has_value = strchr(head, '=') != NULL;
            head[strcspn(head, "=[,")] = '\0';
            int words = sscanf(head, "%98s %98s %98s", first, second, third);

            if (words >= 2 && (*code == ';' || has_value) && !strchr(head, '(') &&
                (depth == 0 || !strcmp(first, "static")) && !strstr(head, "const") &&
                !strstr("typedef extern", first) && (words > 2 || strcmp(first, "struct")))
                return head + strspn(head, " ");
            depth += (*code == '{') - (*code == '}');
            end = head;
        }
    }
    return "";
}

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
    if (T_call_with("search", "0,0,0,0,0,0,0,0,0,0,0,0", 0)) {
        search(T_arr, 0, T_operations, (size_t)T_length, 1, 0);
        T_result(T_depths > 5 ? "a call for each number" : "no calls inside calls");
    }
    T_expect("a call for each number");

    T_rule = "global and static variables are not allowed", T_watch = NULL;
    if (T_call("HW08part2.c")) {
        const char *global = T_global(T_load("HW08part2.c"));

        T_result(*global ? global : "no such variable");
    }
    T_expect("no such variable");
}

static void T_answer(const char *numbers, int target, const char *right)
{
    if (T_call_with("find_operations", numbers, target)) {
        char *yours = find_operations(T_arr, target, T_operations, (size_t)T_length, 1, T_arr[0]);

        T_result(yours ? T_text("\"%s\"", yours) : "NULL");
    }
    T_expect(T_text("\"%s\"", right));
}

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

static void T_steps(void)
{
    T_run("1a", "step", T_operators);
    T_run("1b", "search", T_searches);
    T_run("2", "find_operations", T_no_solution);
}

int main(int argc, char *argv[])
{
    T_main(argc, argv, T_steps);
}
