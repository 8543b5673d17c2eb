package school.week3;

class Knight {
    static final int[] DOWN = {-2, -1, 1, 2, 2, 1, -1, -2}, RIGHT = {1, 2, 2, 1, -1, -2, -2, -1};
    final int[][] grid;

    Knight() { this(5); }

    Knight(int side) { grid = new int[side][side]; }

    boolean extend(int row, int column, int step) throws Exception {
        grid[row][column] = step;
        if (step == grid.length * grid.length) return true;
        directions:
        for (int d = 0; d < 8; d++) {
            int x = row + DOWN[d], y = column + RIGHT[d];
            try {
                if (grid[x][y] != 0) continue directions;
            } catch (ArrayIndexOutOfBoundsException offTheBoard) {
                continue;
            } finally {
                Thread.yield();
            }
            if (extend(x, y, step + 1)) return true;
        }
        grid[row][column] = 0;
        return false;
    }
}

public class Recursive {
    public static void main(String[] arguments) throws Exception {
        new Knight().extend(0, 0, 1);
    }
}
