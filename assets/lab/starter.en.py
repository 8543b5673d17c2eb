# knights-tour lab: keep this line, and the names that are given below.
#
# Write the six functions, from the top down, and save after each one.
# The lab also tries them on another board, so use ROWS, COLS and AREA,
# and not their numbers.

ROWS = @ROWS@
COLS = @COLS@
AREA = ROWS * COLS


# A square, and the direction last taken from it: 1 to 8, or 0 for none.
# x is the row, and y is the column.
class Spot:
    def __init__(self, x, y, d=0):
        self.x = x
        self.y = y
        self.d = d


# Direction i changes x by direction[0][i], and y by direction[1][i].
direction = [
    [0, @DX@],
    [0, @DY@]]

Start = Spot(@X@, @Y@)

# Each square is 0 if free, or the step at which the knight came.
Board = [[0] * COLS for _ in range(ROWS)]
Step = 0               # the squares filled so far
Cur = Spot(0, 0)       # the knight's spot, which is not on the stack
Stack = [None] * AREA  # the spots before Cur
top = -1               # the last entry of Stack, or -1 while it is empty
count = 0              # the back-offs so far


# Puts s on top of the stack.
def Push(s):
    global top
    pass  # Write it in place of this line.


# Takes the top spot off the stack, and returns it.
def Pop():
    global top
    pass  # Write it in place of this line.


# Returns a new spot, with d = 0: the one that direction i leads to from s.
def Move(s, i):
    pass  # Write it in place of this line.


# Returns True if (x,y) is on the board and free, and otherwise False.
def Feasible(x, y):
    pass  # Write it in place of this line.


# Returns the first direction after Cur.d that leads to a feasible square,
# or 0 if there is none.
def NextDirection(Cur):
    pass  # Write it in place of this line.


# Looks for a tour from Start, which is step 1, with no recursion.
# While NextDirection gives a direction, the knight moves on, and the stack
# keeps the spot that it left, with that direction.
# When it gives none, the knight backs off, and count counts that.
# Returns True with Board full, or False if there is no tour.
def Search():
    global Cur, Step, count
    pass  # Write it in place of this line.


def main():
    if not Search():
        print("No tour.")
        return
    for row in Board:
        print("".join("%5d" % step for step in row))
    print("count =", count)


if __name__ == "__main__":
    main()
