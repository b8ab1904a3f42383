rows, cols = map(int, input().split())
grid = [list(input()) for _ in range(rows)]
found = 0


def dfs(r, c):
    global found
    try:
        here = grid[r][c]
    except IndexError:
        return
    if here in "X*":
        return
    if here == "t":
        found += 1
        print(f"Treasure at location row: {r + 1}, column: {c + 1}")
    grid[r][c] = "*"
    for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
        dfs(r + dr, c + dc)


r, c = divmod("".join(map("".join, grid)).index("s"), cols)
print(f"Start at location row: {r + 1}, column: {c + 1}")
dfs(r, c)
print(found, "Treasure(s) found in all.")
