# Idea: every outside square raises IndexError (but index -1 wraps). Input: 1 3 5 / 1 6 5 / 1 1 5 / 100 100 100 100 100 100 100 100 100 100 100 100 0
import sys
words = sys.stdin.read().split()
grid = [[1] * 11 for _ in range(11)]
for i in range(9):
    grid[4 + i // 3][4 + i % 3] = int(words[i])
row = col = 5
top, north, east = 1, 2, 4
heading = 0

def look(r, c):
    try:
        return str(grid[r][c])
    except IndexError:
        return "X"

for w in words[9:]:
    if not (w.isascii() and w.isdigit()):
        continue
    count = int(w)
    if count == 0:
        break
    if count > 100:
        continue
    for _ in range(count):
        v = (grid[row][col] + top - 1) % 6 + 1
        grid[row][col] = v
        heading = (heading + [0, 0, 1, 2, 2, 3, 0][v]) % 4
        if heading == 0:
            top, north, row = 7 - north, top, row - 1
        elif heading == 1:
            top, east, col = 7 - east, top, col + 1
        elif heading == 2:
            top, north, row = north, 7 - top, row + 1
        else:
            top, east, col = east, 7 - top, col - 1
        row %= 11
        col %= 11
    for r in (row - 1, row, row + 1):
        print(look(r, col - 1) + look(r, col) + look(r, col + 1))
