/* Our versions of the functions that windows.h declares. This is compiled after
 * runtime.c and the problem's support, as part of the same file. */
#include <stdarg.h>

WEAK void Sleep(unsigned long milliseconds)
{
    seconds_passed += milliseconds / 1e3;
}

WEAK void clrscr(void) {}

/* Reads one key. A problem whose input is the keys for a menu, one on each line,
 * defines INPUT_IS_KEYS. In any other problem the input is data, and getch() only
 * means "press any key", so it gives Enter and must not eat the data. */
WEAK int getch(void)
{
#ifdef INPUT_IS_KEYS
    int key = getchar();

    if (key == '\n') /* This only ends the line of the key before. */
        key = getchar();
    if (key != '\n' && key != EOF)
        return key;
#endif
    seconds_passed += SECONDS_PER_KEY;
    return '\r';
}

WEAK int _getch(void) { return getch(); }
WEAK int getche(void) { return getch(); }
WEAK int _getche(void) { return getch(); }

/* Whether a conversion of scanf() is %s, %c or %[. It is given from after its `%`,
 * so it may begin with a width and a length, as in "9s". */
static int conversion_reads_text(const char *conversion)
{
    char kind = conversion[strspn(conversion, "0123456789hl")];

    return strchr("sc[", kind) != NULL;
}

/* Like scanf(), but each address for text is followed by a size:
 * scanf_s("%d %s", &age, name, 20). This drops the sizes and calls scanf(). */
WEAK int scanf_s(const char *format, ...)
{
    enum { MOST_ADDRESSES = 12 };
    void *addresses[MOST_ADDRESSES] = {0};
    int address_count = 0;
    va_list arguments;

    va_start(arguments, format);
    const char *percent = strchr(format, '%');
    while (percent != NULL && percent[1] != '\0' && address_count < MOST_ADDRESSES) {
        const char *conversion = percent + 1;
        int stores_nothing = *conversion == '%' || *conversion == '*'; /* as in %% and %*d */

        if (!stores_nothing) {
            addresses[address_count] = va_arg(arguments, void *);
            address_count++;
            if (conversion_reads_text(conversion))
                (void)va_arg(arguments, unsigned);
        }
        percent = strchr(conversion + 1, '%');
    }
    va_end(arguments);

    /* scanf() ignores the addresses that its format has no use for. */
    return scanf(format, addresses[0], addresses[1], addresses[2], addresses[3], addresses[4],
                 addresses[5], addresses[6], addresses[7], addresses[8], addresses[9],
                 addresses[10], addresses[11]);
}
