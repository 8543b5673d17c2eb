# The knight's tour, by recursion.
# Usage: python3 tour.py X Y
import sys

ROWS = 8
COLS = 8
AREA = ROWS * COLS

direction = [
  [0, -2, -1, 1, 2, 2, 1, -1, -2],
  [0, 1, 2, 2, 1, -1, -2, -2, -1]]

Board = [[0] * COLS
         for _ in range(ROWS)]
Step = count = 0  # count: back-offs

class Spot:
  def __init__(s, x, y):
    s.x, s.y = x, y

def Move(s, i):
  s = Spot(s.x, s.y)  # a new Spot
  s.x += direction[0][i]
  s.y += direction[1][i]
  return s

def Feasible(x, y):
  if x < 0 or x >= ROWS: return False
  if y < 0 or y >= COLS: return False
  return Board[x][y] == 0

def Tour(Cur):
  global Step, count
  Step += 1
  Board[Cur.x][Cur.y] = Step
  if Step == AREA: return True
  for d in range(1, 9):
    Next = Move(Cur, d)
    if Feasible(Next.x, Next.y):
      if Tour(Next): return True
  if Step == 1: return False
  Board[Cur.x][Cur.y] = 0
  Step -= 1
  count += 1
  return False  # to the caller

Start = Spot(0, 0)
if len(sys.argv) == 3:
  Start.x = int(sys.argv[1])
  Start.y = int(sys.argv[2])
if not Feasible(Start.x, Start.y):
  sys.exit("Start is off the board.")
# The call stack has a limit.
sys.setrecursionlimit(AREA + 100)
if not Tour(Start):
  sys.exit("No tour.")
for row in Board:
  print(*("%3d" % n for n in row))
print("count =", count)
