int Search(void)
{
	Cur = Start;
	Board[Cur.x][Cur.y] = 1;
	Step = 1;
	for (;;)
	{
		if (Step == AREA) break;
		if (NextDirection(Cur) == 0)
		{
			Board[Cur.x][Cur.y] = 0;
			if (top < 0) return 0;
			Cur = Pop(); --Step; ++count;
			continue;
		}
		Cur.d = NextDirection(Cur);
		Push(Cur);
		Cur = Move(Stack[top], Stack[top].d);
		Board[Cur.x][Cur.y] = ++Step;
	}
	return 1;
}
