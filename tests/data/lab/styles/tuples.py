def Push(s):
    global top
    top = top + 1
    Stack[top] = (s.x, s.y, s.d)

def Pop():
    global top
    top -= 1
    x, y, d = Stack[top + 1]
    return Spot(x, y, d)

def Feasible(x, y):
    return 0 <= x < ROWS and 0 <= y < COLS and not Board[x][y]

def NextDirection(Cur):
    later = (i for i in range(Cur.d + 1, 9) if Feasible(Move(Cur, i).x, Move(Cur, i).y))
    return next(later, 0)
