import sys
from collections import deque

rows = sys.stdin.read().splitlines()[1:]
squares = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
pivots = [at for at, symbol in squares.items() if symbol == "O"]
WAYS = (0, 1), (1, 0), (0, -1), (-1, 0)
doors = {(r + down, c + right): door for door, (r, c) in enumerate(pivots) for down, right in WAYS}


def turns():
    queue, seen = deque((at, 0, 0) for at in squares if squares[at] == "S"), set()
    while queue:
        (r, c), turned, cost = queue.popleft()
        if squares[r, c] == "E":
            return cost
        if (r, c, turned) in seen:
            continue
        seen.add((r, c, turned))
        for to in ((r + down, c + right) for down, right in WAYS):
            door = doors.get(to)
            if squares.get(to, "#") in "#O":
                continue
            if door is None or (squares[to] in "-|") == bool(turned >> door & 1):
                queue.appendleft((to, turned, cost))
            elif r != pivots[door][0] and c != pivots[door][1]:
                queue.append((to, turned ^ 1 << door, cost + 1))
    return -1


print(turns())
