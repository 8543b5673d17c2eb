static int IsEmpty(void) { return top < 0; }

static void Advance(int k) {
  Spot left = Cur;
  left.d = k;
  Cur = Move(Cur, k);
  Board[Cur.x][Cur.y] = Step + 1;
  Step = Step + 1;
  Push(left);
}

static void Retreat(void) {
  Spot dead = Cur;
  Cur = Pop();
  Board[dead.x][dead.y] = 0;
  Step--, count++;
}

int Search(void) {
  int x, y;
  for (x = 0; x < ROWS; x++) for (y = 0; y < COLS; y++) Board[x][y] = 0;
  top = -1; count = 0; Step = 1; Cur = Start;
  Board[Start.x][Start.y] = 1;
  while (Step < AREA) {
    int k = NextDirection(Cur);
    switch (k) {
      case 0:
        if (IsEmpty()) return 0;
        Retreat();
        break;
      default:
        Advance(k);
    }
  }
  return 1;
}
