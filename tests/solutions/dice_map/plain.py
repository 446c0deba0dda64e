import sys
n, *rest = map(int, sys.stdin.read().split())
at, dice = 0, iter(rest[n:])
for die in dice:
    at = min(at + die, n - 1)
    if at == n - 1: break
    if rest[at] == 1: next(dice, None)
    at = max(0, at + {2: -2, 3: 1}.get(rest[at], 0))
print('The player ends on', at)
