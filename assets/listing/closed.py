# Is s a knight's move from Start?
def Closes(s):
  dx, dy = s.x - Start.x, s.y - Start.y
  return dx * dx + dy * dy == 5
