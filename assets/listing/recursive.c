/* The knight's tour, by recursion.
   Usage: tour X Y */
#include <stdio.h>
#include <stdlib.h>

#define ROWS 8
#define COLS 8
#define AREA (ROWS * COLS)

typedef struct { int x, y; } Spot;

int direction[2][9] = {
  {0, -2, -1, 1, 2, 2, 1, -1, -2},
  {0, 1, 2, 2, 1, -1, -2, -2, -1}};

int Board[ROWS][COLS], Step;
Spot Start;
long long count; /* back-offs */

Spot Move(Spot s, int i) {
  s.x += direction[0][i];
  s.y += direction[1][i];
  return s;
}

int Feasible(int x, int y) {
  if (x < 0 || x >= ROWS) return 0;
  if (y < 0 || y >= COLS) return 0;
  return Board[x][y] == 0;
}

int Tour(Spot Cur) {
  Step++;
  Board[Cur.x][Cur.y] = Step;
  if (Step == AREA) return 1;
  for (int d = 1; d <= 8; d++) {
    Spot Next = Move(Cur, d);
    if (Feasible(Next.x, Next.y))
      if (Tour(Next)) return 1;
  }
  if (Step == 1) return 0;
  Board[Cur.x][Cur.y] = 0;
  Step--;
  count++;
  return 0; /* to the caller */
}

int main(int argc, char **argv) {
  if (argc == 3) {
    Start.x = atoi(argv[1]);
    Start.y = atoi(argv[2]);
  }
  if (!Feasible(Start.x, Start.y)) {
    puts("Start is off the board.");
    return 2;
  }
  if (!Tour(Start)) {
    puts("No tour.");
    return 1;
  }
  for (int x = 0; x < ROWS; x++) {
    for (int y = 0; y < COLS; y++)
      printf("%4d", Board[x][y]);
    putchar('\n');
  }
  printf("count = %lld\n", count);
  return 0;
}
