/* Linked into the traced build of a Rust program. rustc makes that build call
 * __sanitizer_cov_trace_pc() at each step: at the start of every function, and
 * of the branches in it. Each step in one of the student's own functions gets a
 * line in the log, which `Step` in recursion.rs explains. */
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_ADDRESSES = 1 << 24, /* No homework has 16 MiB of code. */
    MOST_LEVELS = 500         /* Deeper calls are all logged at this level. */
};

/* What a function puts on the stack when it is called. */
struct frame {
    struct frame *caller;
    char *return_address;
};

/* The linker defines this. The addresses that nm lists count from it. */
extern char __ehdr_start;

static FILE *log_file;

/* For each address, the number of the student's function that lies there, or 0. */
static int *function_numbers;

static int thread_count;
static __thread int thread_number;
/* The frames that lie beyond this one may not be linked, so none is followed. */
static __thread struct frame *outermost_frame;

/* Reads where each of the student's functions starts and ends. */
__attribute__((constructor)) static void start_tracing(void)
{
    const char *path = getenv("SIDE_BY_SIDE_FUNCTIONS");
    /* Cargo links this file into build scripts too, and runs them with no list. */
    if (path == NULL)
        return;

    FILE *list = fopen(path, "r");
    log_file = fopen(getenv("SIDE_BY_SIDE_LOG"), "w");
    function_numbers = calloc(MOST_ADDRESSES, sizeof *function_numbers);
    if (list == NULL || log_file == NULL || function_numbers == NULL)
        abort();

    size_t start, end;
    for (int number = 1; fscanf(list, "%zu %zu", &start, &end) == 2; number++) {
        if (end > MOST_ADDRESSES)
            abort();
        for (size_t address = start; address < end; address++)
            function_numbers[address] = number;
    }
    fclose(list);
}

static int function_at(const char *place)
{
    size_t address = (size_t)place - (size_t)&__ehdr_start;

    return address < MOST_ADDRESSES ? function_numbers[address] : 0;
}

/* How many calls of the student's functions are running, from `frame` outwards. */
static int count_levels(const struct frame *frame)
{
    int levels = 1;

    while (levels < MOST_LEVELS && frame->caller > frame && frame->caller <= outermost_frame) {
        if (function_at(frame->return_address) != 0)
            levels++;
        frame = frame->caller;
    }
    return levels;
}

void __sanitizer_cov_trace_pc(void)
{
    if (function_numbers == NULL)
        return;

    const struct frame *our_frame = __builtin_frame_address(0);
    char *place = our_frame->return_address;
    int function = function_at(place);
    if (function == 0)
        return;

    if (thread_number == 0)
        thread_number = __sync_add_and_fetch(&thread_count, 1);
    /* The stack grows downwards, so an outer frame has a higher address. */
    if (our_frame->caller > outermost_frame)
        outermost_frame = our_frame->caller;

    fprintf(log_file, "%d %d %d %zu\n", thread_number, count_levels(our_frame->caller), function,
            (size_t)(place - &__ehdr_start));
}
