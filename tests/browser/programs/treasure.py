rows, cols = map(int, input().split())
grid = [list(input()) for _ in range(rows)]
found = []


def say(what, r, c):
    print(f"{what} at location row: {r + 1}, column: {c + 1}")


def dfs(r, c):
    if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] in "X*":
        return
    if grid[r][c] == "t":
        found.append((r, c))
        say("Treasure", r, c)
    grid[r][c] = "*"
    for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
        dfs(r + dr, c + dc)


r, c = divmod([square for row in grid for square in row].index("s"), cols)
say("Start", r, c)
dfs(r, c)
print(len(found), "Treasure(s) found in all.")
