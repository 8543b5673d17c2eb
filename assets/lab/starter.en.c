/* knights-tour lab: keep this line, and the names that are given below.

   Write the six functions, from the top down, and save after each one.
   The lab also tries them on another board, so use ROWS, COLS and AREA,
   and not their numbers. */
#include <stdio.h>

#define ROWS @ROWS@
#define COLS @COLS@
#define AREA (ROWS * COLS)

/* A square, and the direction last taken from it: 1 to 8, or 0 for none.
   x is the row, and y is the column. */
typedef struct { int x, y, d; } Spot;

/* Direction i changes x by direction[0][i], and y by direction[1][i]. */
int direction[2][9] = {
  {0, @DX@},
  {0, @DY@}};

Spot Start = {@X@, @Y@, 0};

int Board[ROWS][COLS]; /* 0 if free, or the step at which the knight came */
int Step;              /* the squares filled so far */
Spot Cur;              /* the knight's spot, which is not on the stack */
Spot Stack[AREA];      /* the spots before Cur */
int top = -1;          /* the last entry of Stack, or -1 while it is empty */
long count;            /* the back-offs so far */

/* Puts s on top of the stack. */
void Push(Spot s) {
  (void)s; /* Write it in place of this line. */
}

/* Takes the top spot off the stack, and returns it. */
Spot Pop(void) {
  return Start; /* Write it in place of this line. */
}

/* Returns the spot that direction i leads to from s, with d = 0. */
Spot Move(Spot s, int i) {
  (void)i; return s; /* Write it in place of this line. */
}

/* Returns 1 if (x,y) is on the board and free, and otherwise 0. */
int Feasible(int x, int y) {
  (void)x; (void)y; return 0; /* Write it in place of this line. */
}

/* Returns the first direction after Cur.d that leads to a feasible square,
   or 0 if there is none. */
int NextDirection(Spot Cur) {
  (void)Cur; return 0; /* Write it in place of this line. */
}

/* Looks for a tour from Start, which is step 1, with no recursion.
   While NextDirection gives a direction, the knight moves on, and the stack
   keeps the spot that it left, with that direction.
   When it gives none, the knight backs off, and count counts that.
   Returns 1 with Board full, or 0 if there is no tour. */
int Search(void) {
  return 0; /* Write it in place of this line. */
}

int main(void) {
  int x, y;
  if (!Search()) {
    puts("No tour.");
    return 0;
  }
  for (x = 0; x < ROWS; x++) {
    for (y = 0; y < COLS; y++)
      printf("%5d", Board[x][y]);
    putchar('\n');
  }
  printf("count = %ld\n", count);
  return 0;
}
