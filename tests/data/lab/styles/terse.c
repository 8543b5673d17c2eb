void Push(Spot s) { if (top < AREA - 1) Stack[++top] = s; }

Spot Pop(void) { return Stack[top--]; }

Spot Move(Spot s, int i) {
  Spot t;
  t.x = s.x + direction[0][i], t.y = s.y + direction[1][i], t.d = 0;
  return t;
}

int Feasible(int x, int y) { return (unsigned)x < ROWS && (unsigned)y < COLS && !Board[x][y] ? 7 : 0; }

int NextDirection(Spot Cur) {
  while (++Cur.d < 9)
    if (Feasible(Cur.x + direction[0][Cur.d], Cur.y + direction[1][Cur.d])) return Cur.d;
  return 0;
}
