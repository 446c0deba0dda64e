# Idea: only passing the last index ends the game, so an exact landing acts. Input: 6 / 9 9 9 9 9 2 / 1 1 1 1 1
import sys
data = [int(w) for w in sys.stdin.read().split()]
n = data[0]
squares = data[1:n + 1]
pos = 0
skip = False
for die in data[n + 1:n + 6]:
    if skip:
        skip = False
        continue
    pos += die
    if pos >= n:
        break
    if squares[pos] == 1:
        skip = True
    elif squares[pos] == 2:
        pos = max(0, pos - 2)
    elif squares[pos] == 3:
        pos += 1
print(min(pos, n - 1))
