int Search(void) {
  Spot Cur = Start;
  int k;
  Board[Cur.x][Cur.y] = Step = 1;
  while (Step < AREA)
    if ((k = NextDirection(Cur))) {
      Cur.d = k;
      Push(Cur);
      Cur = Move(Cur, k);
      Board[Cur.x][Cur.y] = ++Step;
    } else if (top >= 0) {
      count++; Step--;
      Board[Cur.x][Cur.y] = 0;
      Cur = Pop();
    } else
      return 0;
  return 1;
}
