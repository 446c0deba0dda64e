/* Runs a program on a file, and prints its seconds, peak KiB and exit status.
 * Peak memory counts what the parent held too, so the parent has to be tiny.
 *
 * Arguments: INPUT OUTPUT PROGRAM [ARGUMENT...] */
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int argc, char *argv[])
{
    if (argc < 4)
        return 1;
    int input = open(argv[1], O_RDONLY), status;
    int output = open(argv[2], O_WRONLY | O_CREAT | O_TRUNC, 0600);
    struct rusage usage;

    double start = now();
    pid_t child = fork();
    if (child == 0) {
        if (dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0)
            execv(argv[3], argv + 3);
        _exit(127);
    }
    if (child < 0 || wait4(child, &status, 0, &usage) < 0)
        return 1;
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    printf("%f %ld %d\n", now() - start, (long)usage.ru_maxrss,
           WIFEXITED(status) ? WEXITSTATUS(status) : 128);
    return 0;
}
