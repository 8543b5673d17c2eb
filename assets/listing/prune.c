int Seen[ROWS][COLS], Visit;
int Reached, Lasts, Doomed;

/* Floods the free squares from s,
   with the knight on Next. */
void Flood(Spot s, Spot Next) {
  int links = 0;
  Seen[s.x][s.y] = Visit;
  Reached++;
  for (int j = 1; j <= 8; j++) {
    Spot t = Move(s, j);
    if (!Feasible(t.x, t.y))
      continue;
    links++;
    if (Seen[t.x][t.y] != Visit)
      Flood(t, Next);
  }
  int dx = s.x - Next.x;
  int dy = s.y - Next.y;
  if (links > 1 || !(dx||dy)) return;
  /* s must be last. Its colour: */
  int moves = AREA - Step - 1;
  if ((dx+dy+moves) % 2) Doomed = 1;
#ifdef CLOSED
  if (!Closes(s)) Doomed = 1;
#endif
  Lasts++;
}

/* No tour follows a move to Next if
   a square is cut off, or two must
   be last, or the last cannot end
   the tour. */
int Loses(Spot Next) {
  if (Step+1 == AREA) return 0;
#ifdef CLOSED
  int home = 0; /* ways to Start */
  for (int j = 1; j <= 8; j++) {
    Spot t = Move(Start, j);
    if (t.x!=Next.x || t.y!=Next.y)
      home += Feasible(t.x, t.y);
  }
  if (home == 0) return 1;
#endif
  Visit++;
  Reached = Lasts = Doomed = 0;
  Flood(Next, Next);
  return Reached < AREA - Step
    || Lasts > 1 || Doomed;
}

int NextDirection(Spot Cur) {
  for (int i = Cur.d+1; i<=8; i++) {
    Spot Next = Move(Cur, i);
    if (Feasible(Next.x, Next.y))
      if (!Loses(Next))
        return i;
  }
  return 0;
}
