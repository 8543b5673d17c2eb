def Pop():
    global top
    s, Stack[top] = Stack[top], None
    top -= 1
    return s

def Search():
    global Step, count
    Cur = Start
    Step = Board[Cur.x][Cur.y] = 1
    while True:
        if Step == AREA:
            return True
        k = NextDirection(Cur)
        if k:
            Push(Spot(Cur.x, Cur.y, k))
            Cur, Step = Move(Cur, k), Step + 1
            Board[Cur.x][Cur.y] = Step
        elif top < 0:
            return False
        else:
            Board[Cur.x][Cur.y] = 0
            Cur, Step, count = Pop(), Step - 1, count + 1
