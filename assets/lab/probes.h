/* The lab puts this before its copy of a starter. KT(n) says that line n is about to run. */
static int kt_on;
static const void *kt_cur;
static void kt_line(int kt_number);
static void kt_entered(const char *kt_name, int kt_number);
static void kt_left(void);
static void kt_stop(const char *kt_why);
static void kt_begin_main(void);
static void kt_begin_search(void);
static void kt_leave(int *kt_unused) { if (kt_on) kt_left(); }
#define KT(n) (kt_on ? kt_line(n) : (void)0)
#define KT_CUR(n) (kt_on ? (kt_cur = &Cur, kt_line(n)) : (void)0)
#define KT_NO_RETURN(n) if (kt_on) { kt_line(n); kt_stop("no-return"); }
/* The compiler calls kt_leave on every way out of the function. */
#define KT_ENTER(name, n) \
  int kt_frame __attribute__((cleanup(kt_leave))) = (kt_on ? (kt_entered(name, n), 0) : 0);
