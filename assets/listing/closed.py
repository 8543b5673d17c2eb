# Is s one move from Start?
def Closes(s):
  dx = s.x - Start.x
  dy = s.y - Start.y
  return dx * dx + dy * dy == 5
