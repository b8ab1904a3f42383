# Habits of a class for SelfTest.java. run.sh runs one. Compiling is slow, so there is one program,
# and it takes its habit from the variable LINE, which it gives to a shell.

habit_writes_files_and_starts_children() {
  sed 's/int turns(String\[\] map) {/int turns(String[] map) throws Exception { Habit.run();/' \
    "$PROGRAMS/RevolvingDoors.java" > RevolvingDoors.java
  cat >> RevolvingDoors.java << 'END'
class Habit {
    static void run() throws Exception {
        new java.io.FileWriter("debug.txt").close();
        // The child holds the pipe before the run goes on.
        new ProcessBuilder("sh", "-c", "exec 4> \"$PIPE\"; echo; eval \"$LINGER\"").start().getInputStream().read();
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", System.getenv("LINE"));
        shell.environment().put("TEST", ProcessHandle.current().parent().get().pid() + "");
        if (shell.start().waitFor() != 0) throw new Error();
    }
}
END
  echo mine > debug.txt
  short_self_test doors SelfTest.java
  javac ./*.java
  . "$HERE/class.sh"
  try_lines java "-Djava.io.tmpdir=$TMPDIR" SelfTest
}
