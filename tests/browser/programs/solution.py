from collections import deque


class Solution:
    def shortestPath(self, grid, k):
        queue = deque([(0, 0, k, 0)])
        seen = {(0, 0, k)}
        while queue:
            r, c, left, moves = queue.popleft()
            if (r, c) == (len(grid) - 1, len(grid[0]) - 1):
                return moves
            for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if 0 <= y < len(grid) and 0 <= x < len(grid[0]):
                    rest = left - grid[y][x]
                    if rest >= 0 and (y, x, rest) not in seen:
                        seen.add((y, x, rest))
                        queue.append((y, x, rest, moves + 1))
        return None
