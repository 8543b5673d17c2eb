def Push(s):
    global top
    top += 1
    Stack[top] = s

def Pop():
    global top
    s = Stack[top]
    top -= 1
    return s

def Move(s, i):
    x = s.x + direction[0][i]
    y = s.y + direction[1][i]
    return Spot(x, y, 0)

def Feasible(x, y):
    if x < 0 or x >= ROWS: return False
    if y < 0 or y >= COLS: return False
    return Board[x][y] == 0

def NextDirection(Cur):
    for i in range(Cur.d + 1, 9):
        spot = Move(Cur, i)
        if Feasible(spot.x, spot.y): return i
    return 0

def Search():
    global Cur, Step, count
    Cur = Spot(Start.x, Start.y)
    Step = 1
    Board[Cur.x][Cur.y] = Step
    while Step < AREA:
        k = NextDirection(Cur)
        if k != 0:
            Cur.d = k
            Push(Cur)
            Cur = Move(Cur, k)
            Step += 1
            Board[Cur.x][Cur.y] = Step
        else:
            if top == -1: return False
            Board[Cur.x][Cur.y] = 0
            Cur = Pop()
            Step -= 1
            count += 1
    return True
