/* Stands in for conio.h and windows.h, as far as homework uses them. */
#ifndef SIDE_BY_SIDE_WINDOWS
#define SIDE_BY_SIDE_WINDOWS
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif
int getch(void), _getch(void), getche(void), _getche(void);
int scanf_s(const char *format, ...);
void Sleep(unsigned long milliseconds), clrscr(void);
#ifdef __cplusplus
}
#endif

typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef struct { short X, Y; } COORD;
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleTextAttribute(console, colour) ((void)0)
#define SetConsoleCursorPosition(console, place) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define printf_s printf
#define sprintf_s snprintf
#define strcpy_s(to, size, from) strcpy(to, from)
#endif
