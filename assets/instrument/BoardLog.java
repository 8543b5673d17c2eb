// Added by knights-tour: watches the writes to the board.
// The library's classes have their full names, since the program may use the short ones itself.
class BoardLog {
    // A program is getting nowhere if it changes no square in so many writes, or so many seconds.
    private static final int IDLE_WRITES = 20000, IDLE_SECONDS = 3, SQUARES = 4096;
    private static final java.lang.Object[] values = new java.lang.Object[SQUARES];
    private static final long[] places = new long[SQUARES];
    private static volatile long lastChange;
    private static volatile java.lang.String ending = "end";
    static int row, column;
    static long writes;
    static BoardLog log = new BoardLog();

    static int x(int index) { return row = index; }
    static int y(int index) { return column = index; }

    static int wrote(int value, int change, int line) { take(value + change, line); return value; }
    static long wrote(long value, int change, int line) { take(value + change, line); return value; }
    static char wrote(char value, int change, int line) { take(value + change, line); return value; }
    static boolean wrote(boolean value, int change, int line) { take(value, line); return value; }
    static <T> T wrote(T value, int change, int line) { take(value, line); return value; }

    private static void take(java.lang.Object value, int line) {
        if (writes++ == 0) watchTheClock(java.lang.Thread.currentThread().getId());
        int at = (row * 64 + column) & (SQUARES - 1);
        long place = ((long) row << 32) + column;
        if (places[at] != place || !java.util.Objects.equals(values[at], value)) lastChange = writes;
        places[at] = place;
        values[at] = value;
        log.sayWrite(value, line);
        if (writes - lastChange == IDLE_WRITES) log.stop("stuck");
    }

    private static void watchTheClock(long searcher) {
        java.lang.Thread watcher = new java.lang.Thread(() -> {
            long change = -1, began = 0;
            while (true) {
                java.util.concurrent.locks.LockSupport.parkNanos(200_000_000);
                long now = java.lang.management.ManagementFactory.getThreadMXBean().getThreadCpuTime(searcher);
                if (change != lastChange) began = now;
                change = lastChange;
                if (now - began > IDLE_SECONDS * 1e9) log.stop("stuck");
            }
        });
        watcher.setDaemon(true);
        watcher.start();
    }

    void sayWrite(java.lang.Object value, int line) {
        if (writes == 1) java.lang.Runtime.getRuntime().addShutdownHook(new java.lang.Thread(BoardLog::sayEnd));
        java.lang.String word = ("" + value).replaceAll("\\s", "");
        java.lang.System.out.println("board " + row + " " + column + " " + (word.isEmpty() ? "_" : word));
        java.lang.System.out.flush();
        if (writes == MAX_WRITES) stop("cut");
    }

    void stop(java.lang.String why) {
        ending = why;
        java.lang.System.exit(0);
    }

    // Ctrl-C runs this too, on behalf of a thread that is named after its signal.
    private static void sayEnd() {
        for (java.lang.Thread thread : java.lang.Thread.getAllStackTraces().keySet()) {
            if (thread.getName().matches("SIG.* handler")) return;
        }
        java.lang.System.out.println("board " + ending);
    }
}
