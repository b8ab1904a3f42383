package contest.practice;

import java.util.*;

class RevolvingDoors {
    static List<int[]> pivots = new ArrayList<>();

    record State(int r, int c, int turned, int cost) {}

    int turns(String[] map) {
        Deque<State> queue = new ArrayDeque<>();
        boolean[][][] seen = new boolean[map.length][map[0].length()][1024];
        for (int r = 0; r < map.length; r++)
            for (int c = 0; c < map[0].length(); c++) {
                if (map[r].charAt(c) == 'S') queue.add(new State(r, c, 0, 0));
                if (map[r].charAt(c) == 'O') pivots.add(new int[] {r, c});
            }
        System.out.println(pivots.size() + " doors");
        while (!queue.isEmpty()) {
            State at = queue.poll();
            if (map[at.r].charAt(at.c) == 'E') return at.cost;
            if (seen[at.r][at.c][at.turned]) continue;
            seen[at.r][at.c][at.turned] = true;
            for (int[] way : new int[][] {{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
                int r = at.r + way[0], c = at.c + way[1], door = 0;
                if (r < 0 || c < 0 || r >= map.length || c >= map[0].length()) continue;
                char symbol = map[r].charAt(c);
                if (symbol == '#' || symbol == 'O') continue;
                while (door < pivots.size() && Math.abs(r - pivots.get(door)[0]) + Math.abs(c - pivots.get(door)[1]) > 1) door++;
                if (door == pivots.size() || (symbol == '-' || symbol == '|') == ((at.turned >> door & 1) == 1))
                    queue.addFirst(new State(r, c, at.turned, at.cost));
                else if (at.r != pivots.get(door)[0] && at.c != pivots.get(door)[1])
                    queue.addLast(new State(r, c, at.turned ^ 1 << door, at.cost + 1));
            }
        }
        return -1;
    }
}
