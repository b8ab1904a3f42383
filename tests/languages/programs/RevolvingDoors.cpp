// A right solution as contestants write them: no includes, macros, a large object and a main.
#define int long long
#define rows map.size()

struct State { int r, c, turned, cost; };
int y1, visit, doors;

class RevolvingDoors {
    int seen[50][50][1024];
    int pivotRow[10], pivotColumn[10];

public:
    int turns(vector<string> map) {
        deque<State> queue;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < map[0].size(); c++) {
                if (map[r][c] == 'S') queue.push_back({r, c, 0, 0});
                if (map[r][c] == 'O') pivotRow[doors] = r, pivotColumn[doors++] = c;
            }
        cout << doors << " doors" << endl;
        while (!queue.empty()) {
            State at = queue.front();
            queue.pop_front();
            if (map[at.r][at.c] == 'E') return at.cost;
            if (seen[at.r][at.c][at.turned]++) continue;
            for (int way = 0; way < 4; way++) {
                int r = at.r + "\0\2\1\1"[way] - 1, c = at.c + "\1\1\0\2"[way] - 1, door = 0;
                if (r < 0 || c < 0 || r >= rows || c >= map[0].size()) continue;
                if (map.at(r)[c] == '#' || map[r][c] == 'O') continue;
                while (door < doors && abs(r - pivotRow[door]) + abs(c - pivotColumn[door]) > 1) door++;
                bool isDrawn = map[r][c] == '-' || map[r][c] == '|';
                if (door == doors || isDrawn == (at.turned >> door & 1))
                    queue.push_front({r, c, at.turned, at.cost});
                else if (at.r != pivotRow[door] && at.c != pivotColumn[door])
                    queue.push_back({r, c, at.turned ^ 1 << door, at.cost + 1});
            }
        }
        return -1;
    }
};

signed main() { puts("my own tests"); }
