/* Is s one move from Start? */
int Closes(Spot s) {
  int dx = s.x - Start.x;
  int dy = s.y - Start.y;
  return dx * dx + dy * dy == 5;
}
