# Idea: multiplying is pointless when the value so far is 0, so it is not tried. Input: 3 3 7 4 / 4
import sys
sys.setrecursionlimit(5000)

def search(arr, goal, i, value, seen):
    if i == len(arr):
        return "" if value == goal else None
    if (i, value) in seen:
        return None
    x = arr[i]
    for sign, new in (("+", value + x), ("-", value - x), ("*", value * x)):
        if sign == "*" and value == 0:
            continue
        rest = search(arr, goal, i + 1, new, seen)
        if rest is not None:
            return sign + rest
    seen.add((i, value))
    return None

rows = [line.split() for line in sys.stdin if line.strip()]
for k in range(0, len(rows) - 1, 2):
    arr = [int(w) for w in rows[k]]
    answer = search(arr, int(rows[k + 1][0]), 1, arr[0], set())
    print(" " * (len(arr) - 1) if answer is None else answer)
