#include <stdio.h>
int R[8] = {-2, -1, 1, 2, 2, 1, -1, -2}, C[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int grid[5][5];
int walk(int r, int c, int k) {
  int d;
  grid[r][c] = k;
  if (k == 25)
    return 1;
  for (d = 0; d < 8; d++) {
    int u = r + R[d], v = c + C[d];
    if (u < 0 || u > 4 || v < 0 || v > 4 || grid[u][v])
      continue;
    if (walk(u, v, k + 1))
      return 1;
  }
  grid[r][c] = 0;
  return 0;
}
int main(void) {
  int r = 0, c = 0;
  puts(walk(r, c, 1) ? "found it" : "none");
  return 0;
}
