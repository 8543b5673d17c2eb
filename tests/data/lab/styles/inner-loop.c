int Search(void) {
  int k;
  Step = 0;
  Cur = Start;
  Board[Cur.x][Cur.y] = ++Step;
  do {
    while ((k = NextDirection(Cur)) == 0 && top != -1) {
      Board[Cur.x][Cur.y] = 0;
      Cur = Pop();
      Step = top + 2;
      count += 1;
    }
    if (!k) break;
    Push(Cur);
    Stack[top].d = k;
    Cur = Move(Cur, k);
    Step = top + 2;
    Board[Cur.x][Cur.y] = Step;
  } while (Step != AREA);
  return Step == AREA;
}
