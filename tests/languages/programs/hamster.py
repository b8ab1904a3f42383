import os

lines = open(input("File name: ")).read().splitlines()
rows, columns = map(int, lines[0].split())
grid = [list(line[:columns]) for line in lines[1 : rows + 1]]
found = []


def dfs(row, column):
    if grid[row][column] == "t":
        found.append((row, column))
    grid[row][column] = "X"
    for r, c in (row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1):
        if 0 <= r < rows and 0 <= c < columns and grid[r][c] != "X":
            dfs(r, c)


start = next((r, row.index("s")) for r, row in enumerate(grid) if "s" in row)
dfs(*start)
os.chdir(os.path.dirname(os.path.abspath(__file__)))
with open("output.txt", "w") as out:
    for word, (r, c) in [("Start", start)] + [("Treasure", at) for at in found]:
        print(f"{word} at location row: {r + 1}, column: {c + 1}", file=out)
    print(len(found), "Treasure(s) found in all.", file=out)
