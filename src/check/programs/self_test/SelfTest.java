// Runs your class RevolvingDoors, unchanged, on a hundred maps. Put this file beside
// RevolvingDoors.java, and type
//
//     javac *.java && java SelfTest
//
// Then drop selftest.txt on mazetrace's page. A package line in your file may stay as it is, and
// this file needs none. Your class is loaded afresh for each map, as on a judge, and runs in a
// clean copy of this folder.

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.nio.file.*;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;

public class SelfTest {
    static final int SECONDS = 5;
    static final long STACK_BYTES = 256L << 20;
    static final int MOST_ENTRIES = 2000;
    static final long MOST_MEGABYTES = 100;
    /** Your folder. The second Java, which runs in its copy, is told where it is. */
    static final Path HOME = Paths.get(System.getProperty("selftest.home", "")).toAbsolutePath();
    static final Path REPORT = HOME.resolve("selftest.txt");

    public static void main(String[] arguments) throws Exception {
        try {
            turnsOf(new Loader().load("RevolvingDoors"));
        } catch (ReflectiveOperationException missing) {
            System.err.println("There is no compiled class RevolvingDoors with a method turns(String[]) here.");
            System.exit(2);
        }
        String root = System.getProperty("selftest.scratch");
        if (root == null) refuseFullPaths();
        System.exit(root == null ? startAgainInACopy() : tryAllMaps(new Scratch(Paths.get(root))));
    }

    /** A full path would lead out of the copy. Comments do not count, nor does main, which is not run. */
    static void refuseFullPaths() throws IOException {
        Path source = HOME.resolve("RevolvingDoors.java");
        if (!Files.isReadable(source)) return;
        String[] lines = new String(Files.readAllBytes(source), "UTF-8").split("\\R");
        boolean isInMain = false;
        long depth = 0;
        for (int index = 0; index < lines.length; index++) {
            String line = lines[index].replaceAll("//.*", "");
            isInMain |= line.contains(" main(");
            String[] parts = line.split("\"");
            for (int part = 1; !isInMain && part < parts.length; part += 2) {
                File file = new File(parts[part]);
                if (!reachesYourFiles(file)) continue;
                System.err.println("Your class was not run, because line " + (index + 1) + " has the full path "
                        + file + ". Write just \"" + file.getName() + "\", which works on any computer.");
                System.exit(2);
            }
            long closed = line.chars().filter(each -> each == '}').count();
            depth += line.chars().filter(each -> each == '{').count() - closed;
            isInMain &= !(closed > 0 && depth == 1);
        }
    }

    /** True for a full path into a folder that exists, other than the devices' or the temporary one. */
    static boolean reachesYourFiles(File file) {
        File folder = file.isDirectory() ? file : file.getParentFile();
        List<File> shared = Arrays.asList(new File("/dev"), new File("/tmp"), new File(System.getProperty("java.io.tmpdir")));
        return file.isAbsolute() && folder != null && folder.getParent() != null && folder.isDirectory() && !shared.contains(folder);
    }

    /** Java cannot change its current folder, so a second Java runs the test. */
    static int startAgainInACopy() throws IOException, InterruptedException {
        Path root = Files.createTempDirectory("selftest").toRealPath();
        List<String> command = new ArrayList<>();
        command.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments())
            if (option.matches("-(D|Xm|Xss|ea|-enable-preview).*")) command.add(option);
        command.addAll(Arrays.asList("-Dselftest.home=" + HOME, "-Dselftest.scratch=" + root));
        command.addAll(Arrays.asList("-cp", HOME.toString(), "SelfTest"));
        File folder = Files.createDirectories(Scratch.folderIn(root)).toFile();
        Process second = new ProcessBuilder(command).directory(folder).inheritIO().start();
        // This runs however the test ends, also at Ctrl-C.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            endDescendants();
            try {
                second.destroyForcibly().waitFor();
            } catch (InterruptedException ignored) {
                // The scratch folder is removed all the same.
            }
            Scratch.remove(root);
        }));
        return second.waitFor();
    }

    static int tryAllMaps(Scratch scratch) throws IOException, InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(SelfTest::endDescendants));
        PrintStream console = System.out;
        PrintStream nowhere = new PrintStream(new OutputStream() { public void write(int ignored) {} });
        System.setOut(nowhere);
        System.setErr(nowhere);

        Files.write(REPORT, "mazetrace self-test report 1\npuzzle doors\n".getBytes("UTF-8"));
        int tried = 0;
        int passed = 0;
        for (String[] map : MAPS) {
            String[] rows = map[0].split(" ");
            for (int row = 0; row < rows.length; row++) rows[row] = rows[row].replace('.', ' ');
            scratch.restore();
            write("\nmap\n\"" + String.join("\"\n\"", rows) + "\"\n");
            String entry = run(rows);
            endDescendants();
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
        if (passed == tried) return 0;
        scratch.nameWhatIsLeftOut(console);
        if (passed == 0) console.println("Your class had no files from outside this folder, as on a judge.");
        console.println("To see why, drop selftest.txt on mazetrace's page, or run: mazetrace check selftest.txt");
        return 1;
    }

    /** Ends the processes that this one has started. By reflection, it also compiles in Java 8. */
    static void endDescendants() {
        try {
            Class<?> handle = Class.forName("java.lang.ProcessHandle");
            Object self = handle.getMethod("current").invoke(null);
            for (Object each : ((Stream<?>) handle.getMethod("descendants").invoke(self)).toArray())
                handle.getMethod("destroyForcibly").invoke(each);
        } catch (ReflectiveOperationException missing) {
            // Java 8 cannot list processes.
        }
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

    /** Finds each class in your folder, whatever its package. */
    static class Loader extends ClassLoader {
        Loader() {
            super(getSystemClassLoader().getParent());
        }

        Class<?> load(String simpleName) throws ClassNotFoundException {
            try {
                byte[] code = Files.readAllBytes(HOME.resolve(simpleName + ".class"));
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

    /** A copy of your folder, in which your class runs. Only what a run changes is copied again. */
    static class Scratch {
        final Path root;
        final Path folder;
        /** These are relative to your folder. A folder comes before all that it holds. */
        final List<Path> entries = new ArrayList<>();
        /** These are beyond the budget, or cannot be read. */
        final List<Path> leftOut = new ArrayList<>();
        Map<Path, String> stamps = new HashMap<>();

        Scratch(Path root) {
            this.root = root;
            folder = folderIn(root);
            choose();
        }

        /** The copy lies as deep as the original, so that even `..` stays in the scratch folder. */
        static Path folderIn(Path root) {
            return root.resolve(HOME.getRoot().relativize(HOME));
        }

        /** The budget goes to the nearest entries, and among those to the smallest files. */
        void choose() {
            List<Path> files = new ArrayList<>();
            Queue<Path> folders = new ArrayDeque<>(Arrays.asList(HOME));
            while (!folders.isEmpty()) {
                Path listed = folders.remove();
                if (!Files.isReadable(listed)) leftOut.add(HOME.relativize(listed));
                for (Path path : pathsIn(listed)) {
                    boolean hasRoom = entries.size() + files.size() < MOST_ENTRIES;
                    if (isForeign(path)) continue;
                    if (hasRoom && Files.isRegularFile(path)) {
                        files.add(path);
                    } else if (hasRoom && Files.isDirectory(path) && !leadsBack(path)) {
                        entries.add(HOME.relativize(path));
                        folders.add(path);
                    } else {
                        leftOut.add(HOME.relativize(path));
                    }
                }
            }
            Map<Path, Long> sizes = new HashMap<>();
            for (Path file : files) sizes.put(file, file.toFile().length());
            files.sort(Comparator.comparing(sizes::get));
            long bytes = 0;
            for (Path file : files) {
                bytes += sizes.get(file);
                (bytes <= MOST_MEGABYTES * 1_000_000 ? entries : leftOut).add(HOME.relativize(file));
            }
        }

        boolean isForeign(Path path) {
            return path.getFileName().toString().matches("\\.git|\\.hg|\\.svn|node_modules")
                || path.equals(REPORT)
                || path.equals(root)
                || Files.exists(path.resolve("pyvenv.cfg"))
                || Files.exists(path.resolve("conda-meta"));
        }

        /** True for a link to a folder that holds it, whose copy would have no end. */
        static boolean leadsBack(Path path) {
            try {
                for (Path above = path.getParent(); above != null; above = above.getParent())
                    if (Files.isSameFile(above, path)) return true;
                return false;
            } catch (IOException unreadable) {
                return true;
            }
        }

        void restore() throws IOException {
            Map<Path, String> unchanged = new HashMap<>();
            removeWhatHasChanged(root, unchanged);
            stamps = unchanged;
            for (Path entry : entries)
                if (!stamps.containsKey(folder.resolve(entry))) make(entry);
        }

        void removeWhatHasChanged(Path top, Map<Path, String> unchanged) throws IOException {
            for (Path path : pathsIn(top)) {
                String stamp = stampOf(path);
                // The current folder of this Java has to stay.
                if (!stamp.equals(stamps.get(path)) && !folder.startsWith(path)) {
                    remove(path);
                    continue;
                }
                unchanged.put(path, stamp);
                if (stamp.equals("folder")) removeWhatHasChanged(path, unchanged);
            }
        }

        void make(Path entry) {
            Path original = HOME.resolve(entry);
            Path twin = folder.resolve(entry);
            try {
                if (Files.isDirectory(original)) {
                    Files.createDirectories(twin);
                } else {
                    Files.copy(original, twin, StandardCopyOption.REPLACE_EXISTING);
                    // With an old time, even a write in this same instant changes the stamp.
                    twin.toFile().setLastModified(Math.max(0, original.toFile().lastModified() - 2000));
                }
                stamps.put(twin, stampOf(twin));
            } catch (IOException unreadable) {
                if (!leftOut.contains(entry)) leftOut.add(entry);
            }
        }

        static String stampOf(Path path) throws IOException {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (file.isDirectory() && !file.isOther()) return "folder";
            return file.size() + " " + file.lastModifiedTime().toMillis();
        }

        /** Removes whatever is at a path in the scratch folder, even if it is read-only. */
        static void remove(Path path) {
            File file = path.toFile();
            if (file.delete() || Files.isSymbolicLink(path)) return;
            file.setReadable(true);
            file.setWritable(true);
            file.setExecutable(true);
            for (Path held : pathsIn(path)) remove(held);
            file.delete();
        }

        static List<Path> pathsIn(Path folder) {
            List<Path> paths = new ArrayList<>();
            try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
                listing.forEach(paths::add);
            } catch (IOException | DirectoryIteratorException unreadable) {
                // It counts as empty.
            }
            return paths;
        }

        void nameWhatIsLeftOut(PrintStream console) {
            if (leftOut.isEmpty()) return;
            String names = leftOut.subList(0, Math.min(5, leftOut.size())).toString();
            String more = leftOut.size() > 5 ? " and " + (leftOut.size() - 5) + " more" : "";
            console.println("Your class ran in a copy of this folder, which lacks " + names + more + ".");
            console.println("The copy takes up to " + MOST_ENTRIES + " readable files and " + MOST_MEGABYTES + " MB.");
        }
    }

    /** Each map's rows, and its right answer. A dot is floor. */
    static final String[][] MAPS = {
@MAPS@
    };
}
