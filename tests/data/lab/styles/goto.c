int Search(void) {
  int k;
  Cur = Start;
enter:
  Board[Cur.x][Cur.y] = ++Step;
  if (Step == AREA) return 1;
choose:
  k = NextDirection(Cur);
  if (k > 0) {
    Cur.d = k;
    Push(Cur);
    Cur = Move(Cur, k);
    goto enter;
  }
  if (top == -1) return 0;
  Board[Cur.x][Cur.y] = 0; /* It is free again; { and } in a comment are no blocks. */
  Step--;
  count++;
  Cur = Pop();
  goto choose;
}
