/* The library's functions get names of ours, so the program may use theirs for its own. */
#ifdef __GNUC__
#define BOARD_LOG_QUOTED(text) #text
#define BOARD_LOG_SYMBOL(prefix, name) __asm__(BOARD_LOG_QUOTED(prefix) name)
#ifdef __cplusplus
extern "C" {
#endif
int board_log_fflush(void *) BOARD_LOG_SYMBOL(__USER_LABEL_PREFIX__, "fflush");
int board_log_atexit(void (*)(void)) BOARD_LOG_SYMBOL(__USER_LABEL_PREFIX__, "atexit");
void board_log_exit(int) BOARD_LOG_SYMBOL(__USER_LABEL_PREFIX__, "exit");
long board_log_clock(void) BOARD_LOG_SYMBOL(__USER_LABEL_PREFIX__, "clock");
#ifdef __cplusplus
}
#endif
#define board_log_printf __builtin_printf
#else
#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define board_log_fflush fflush
#define board_log_atexit atexit
#define board_log_exit exit
#define board_log_clock clock
#define board_log_printf printf
#endif
#ifdef _WIN32
#define board_log_seconds() (board_log_clock() / 1e3)
#else
#define board_log_seconds() (board_log_clock() / 1e6)
#endif
#define board_log_say_line() 0

static long board_log_writes;
static const char *board_log_ending = "end";

static void board_log_end(void) { board_log_printf("board %s\n", board_log_ending); }

static void board_log_say_stuck(void) {
  board_log_ending = "stuck";
  board_log_exit(0);
}

static void board_log_say_write(long value, int line) {
  (void)line;
  if (board_log_writes++ == 0) board_log_atexit(board_log_end);
  board_log_printf("board %d %d %ld\n", board_log_row, board_log_column, value);
  board_log_fflush(0);
  if (board_log_writes < MAX_WRITES) return;
  board_log_ending = "cut";
  board_log_exit(0);
}
