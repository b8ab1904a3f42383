// Runs your class RevolvingDoors, unchanged, on a hundred maps. Put this file beside
// RevolvingDoors.java, and type
//
//     javac *.java && java SelfTest
//
// Then drop selftest.txt on mazetrace's page. A package line in your file may stay as it is, and
// this file needs none. Your class is loaded afresh for each map, as on a judge.

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;

public class SelfTest {
    static final int SECONDS = 5;
    static final long STACK_BYTES = 256L << 20;
    static final Path REPORT = Paths.get("selftest.txt");

    public static void main(String[] arguments) throws Exception {
        try {
            turnsOf(new Loader().load("RevolvingDoors"));
        } catch (ReflectiveOperationException missing) {
            System.err.println("There is no compiled class RevolvingDoors with a method turns(String[]) here.");
            System.exit(2);
        }
        PrintStream console = System.out;
        PrintStream nowhere = new PrintStream(new OutputStream() { public void write(int ignored) {} });
        System.setOut(nowhere);
        System.setErr(nowhere);

        Files.write(REPORT, "mazetrace self-test report 1\npuzzle doors\n".getBytes("UTF-8"));
        int tried = 0, passed = 0;
        for (String[] map : MAPS) {
            String[] rows = map[0].split(" ");
            for (int row = 0; row < rows.length; row++) rows[row] = rows[row].replace('.', ' ');
            write("\nmap\n\"" + String.join("\"\n\"", rows) + "\"\n");
            String entry = run(rows);
            write(entry);
            tried++;
            if (entry.equals(answered(map[1]))) passed++;
            if (entry.equals("hung\n")) {
                console.println("Your program hung on map " + tried + ", so the test stops there.");
                break;
            }
        }
        write("\ndone\n");
        console.println(passed + " of " + tried + " maps passed.");
        if (passed < tried)
            console.println("To see why, drop selftest.txt on mazetrace's page, or run: mazetrace check selftest.txt");
        System.exit(passed < tried ? 1 : 0);
    }

    /** The report's lines for one run. */
    static String run(String[] rows) throws InterruptedException {
        String[] entry = {"hung\n"};
        Thread runner = new Thread(null, () -> {
            try {
                Class<?> yours = new Loader().load("RevolvingDoors");
                Constructor<?> constructor = yours.getDeclaredConstructor();
                constructor.setAccessible(true);
                entry[0] = answered(turnsOf(yours).invoke(constructor.newInstance(), (Object) rows));
            } catch (Throwable problem) {
                Throwable cause = problem.getCause() == null ? problem : problem.getCause();
                StackTraceElement[] calls = cause.getStackTrace();
                String said = cause + (calls.length > 0 ? "\nat " + calls[0] : "");
                entry[0] = "errors\n> " + said.replaceAll("\\R", "\n> ") + "\ncrashed\n";
            }
        }, "yours", STACK_BYTES);
        runner.start();
        runner.join(SECONDS * 1000);
        return entry[0];
    }

    static Method turnsOf(Class<?> yours) throws NoSuchMethodException {
        Method turns = yours.getDeclaredMethod("turns", String[].class);
        turns.setAccessible(true);
        return turns;
    }

    static String answered(Object turns) {
        return "output\n> " + turns + "\nfinished\n";
    }

    static void write(String text) throws IOException {
        Files.write(REPORT, text.getBytes("UTF-8"), StandardOpenOption.APPEND);
    }

    /** Finds each class in this folder, whatever its package. */
    static class Loader extends ClassLoader {
        Loader() {
            super(getSystemClassLoader().getParent());
        }

        Class<?> load(String simpleName) throws ClassNotFoundException {
            try {
                byte[] code = Files.readAllBytes(Paths.get(simpleName + ".class"));
                return defineClass(null, code, 0, code.length);
            } catch (IOException missing) {
                throw new ClassNotFoundException(simpleName);
            }
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return load(name.substring(name.lastIndexOf('.') + 1));
        }
    }

    /** Each map's rows, and its right answer. A dot is floor. */
    static final String[][] MAPS = {
@MAPS@
    };
}
