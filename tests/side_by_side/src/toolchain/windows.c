/* The functions of windows.h. This follows runtime.c and the problem's support. */
#include <stdarg.h>

WEAK void Sleep(unsigned long milliseconds) { pass(milliseconds / 1e3); }
WEAK void clrscr(void) {}

/* Where the input is keys for a menu, this is the next one. Where it is the
 * problem's data, this is "press any key", and must not eat the data. */
WEAK int getch(void)
{
#ifdef INPUT_IS_KEYS
    int key = getchar();

    if (key == '\n')
        key = getchar();
    if (key != '\n' && key != EOF)
        return key;
#endif
    pass(1);
    return '\r';
}

WEAK int _getch(void) { return getch(); }
WEAK int getche(void) { return getch(); }
WEAK int _getche(void) { return getch(); }

/* scanf, but with a size after each place for %s, %c or %[. */
WEAK int scanf_s(const char *format, ...)
{
    void *to[12] = {0};
    int count = 0;
    va_list arguments;

    va_start(arguments, format);
    for (const char *at = format; count < 12 && (at = strchr(at, '%')) && *++at; at++) {
        if (*at == '%' || *at == '*')
            continue;
        to[count++] = va_arg(arguments, void *);
        if (strchr("sc[", at[strspn(at, "0123456789hl")]))
            va_arg(arguments, unsigned);
    }
    va_end(arguments);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9],
                 to[10], to[11]);
}
