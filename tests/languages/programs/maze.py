import heapq

rows, columns = map(int, input().split())
grid = [input() for _ in range(rows)]
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def cheapest(start):
    queue = [(0, start, 1)]
    done = set()
    while queue:
        cost, (r, c), facing = heapq.heappop(queue)
        if grid[r][c] == "E":
            return cost
        if (r, c, facing) in done:
            continue
        done.add((r, c, facing))
        for way, (down, right) in enumerate(STEPS):
            y, x = r + down, c + right
            if 0 <= y < rows and 0 <= x < columns and grid[y][x] != "#":
                turns = min((way - facing) % 4, (facing - way) % 4)
                heapq.heappush(queue, (cost + 1 + 5 * turns, (y, x), way))
    return "Trapped"


print(cheapest(divmod("".join(grid).index("S"), columns)))
