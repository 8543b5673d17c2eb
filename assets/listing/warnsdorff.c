/* Fewest onward moves first; ties go
   in direction order. 0 is first. */
int Rank(Spot Cur, int i) {
  if (i == 0) return 0;
  int onward = 0;
  for (int j = 1; j <= 8; j++) {
    Spot s = Move(Move(Cur, i), j);
    onward += Feasible(s.x, s.y);
  }
  return 10 * onward + i;
}

int NextDirection(Spot Cur) {
  int tried = Rank(Cur, Cur.d);
  int k = 0, best = 99;
  for (int i = 1; i <= 8; i++) {
    Spot Next = Move(Cur, i);
    if (Feasible(Next.x, Next.y)) {
      int r = Rank(Cur, i);
      if (tried < r && r < best)
        best = r, k = i;
    }
  }
  return k;
}
