void Push(Spot s) {
  top++;
  Stack[top] = s;
}

Spot Pop(void) {
  Spot s = Stack[top];
  top--;
  return s;
}

Spot Move(Spot s, int i) {
  s.x += direction[0][i];
  s.y += direction[1][i];
  s.d = 0;
  return s;
}

int Feasible(int x, int y) {
  if (x < 0 || x >= ROWS) return 0;
  if (y < 0 || y >= COLS) return 0;
  return Board[x][y] == 0;
}

int NextDirection(Spot Cur) {
  int i;
  for (i = Cur.d + 1; i <= 8; i++) {
    Spot next = Move(Cur, i);
    if (Feasible(next.x, next.y)) return i;
  }
  return 0;
}

int Search(void) {
  Cur = Start;
  Step = 1;
  Board[Cur.x][Cur.y] = Step;
  while (Step < AREA) {
    int k = NextDirection(Cur);
    if (k != 0) {
      Cur.d = k;
      Push(Cur);
      Cur = Move(Cur, k);
      Step++;
      Board[Cur.x][Cur.y] = Step;
    } else {
      if (top == -1) return 0;
      Board[Cur.x][Cur.y] = 0;
      Cur = Pop();
      Step--;
      count++;
    }
  }
  return 1;
}
