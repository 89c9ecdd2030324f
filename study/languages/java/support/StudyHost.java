import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a program on many inputs in one JVM, as study/judge/warming.py describes. Each run has a class loader of
 * its own, and so new static fields. At any doubt the host halts, and study runs the rest in fresh processes.
 *
 * It has no lambda and no string concatenation, since the first use of either takes longer than a test.
 */
class StudyHost {
    /** In a class file, each of these is a way to state that outlives a run, or around the host's streams. */
    static final String[] SHARED = {
        "java/io/File", "RandomAccessFile", "java/nio/file", "java/nio/channels", "java/io/Console", "getRuntime",
        "java/lang/Process", "java/lang/reflect", "ClassLoader", "setDefault", "setProperty", "clearProperty",
        "Properties", "SecurityManager", "java/util/logging", "parallel", "ForkJoin", "CompletableFuture", "Virtual",
        "java/lang/IO", "finalize", "Cleaner", "sun/", "jdk/",
    };
    static final int MOST_OUTPUT_BYTES = 256 * 1024;
    static final long MOST_GARBAGE_BYTES = 32 * 1024 * 1024;
    static final File RESULT = new File("study-output");
    static final Map<String, byte[]> classFiles = new HashMap<>();
    static long deadline;

    public static void main(String[] arguments) throws Exception {
        deadline = System.nanoTime() + (long) (Double.parseDouble(arguments[1]) * 1e9);
        String main = arguments[2];
        BufferedReader inputs = new BufferedReader(new InputStreamReader(System.in));
        PrintStream records = System.out;
        int filesAtStart = filesHere();
        try {
            for (String line = inputs.readLine(); line != null; line = inputs.readLine()) {
                String record = new Run(main, Base64.getDecoder().decode(line)).record();
                if (filesHere() != filesAtStart) break;
                records.println(record);
                collectGarbage();
            }
        } finally {
            halt();
        }
    }

    static void halt() {
        Runtime.getRuntime().halt(0);
    }

    static int filesHere() {
        return new File(".").list().length;
    }

    /** Only a full collection frees a finished run's static fields. */
    static void collectGarbage() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.totalMemory() - runtime.freeMemory() > MOST_GARBAGE_BYTES) System.gc();
    }

    static byte[] classFile(String name) throws IOException, ClassNotFoundException {
        try (InputStream file = ClassLoader.getSystemResourceAsStream(name.replace('.', '/').concat(".class"))) {
            if (file == null) throw new ClassNotFoundException(name);
            byte[] bytes = file.readAllBytes();
            String constants = new String(bytes, StandardCharsets.ISO_8859_1);
            boolean isMembers = !name.startsWith("StudyDriver") && !name.startsWith("StudyMeter");
            for (String sign : SHARED) {
                if (isMembers && constants.contains(sign)) halt();
            }
            return bytes;
        }
    }

    static class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                if (!classFiles.containsKey(name)) classFiles.put(name, classFile(name));
            } catch (IOException unreadable) {
                halt();
            }
            byte[] bytes = classFiles.get(name);
            return defineClass(name, bytes, 0, bytes.length);
        }

        /** A counting copy reports when its JVM ends, which this one does not. */
        void readMeter() throws ReflectiveOperationException {
            Class<?> meter = findLoadedClass("StudyMeter");
            if (meter == null) return;
            Method report = meter.getDeclaredMethod("report");
            report.setAccessible(true);
            report.invoke(null);
        }
    }

    static class Capture extends ByteArrayOutputStream {
        /** Buffered as the JVM's own are, so that what a program forgets to flush is lost here too. */
        final PrintStream stream = new PrintStream(new BufferedOutputStream(this), true);

        @Override
        public synchronized void write(byte[] bytes, int start, int length) {
            if (size() + length > MOST_OUTPUT_BYTES) halt();
            super.write(bytes, start, length);
        }
    }

    /** One input's run. It is the group of all the threads that the program starts. */
    static class Run extends ThreadGroup implements Runnable {
        final Loader loader = new Loader();
        final Capture out = new Capture(), err = new Capture();
        final String main;
        final byte[] input;
        volatile int status;

        Run(String main, byte[] input) {
            super("main");
            this.main = main;
            this.input = input;
        }

        @Override
        public void run() {
            try {
                Method entry = Class.forName(main, false, loader).getMethod("main", String[].class);
                if (!Modifier.isStatic(entry.getModifiers()) || entry.getReturnType() != void.class) halt();
                entry.setAccessible(true);
                entry.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException thrown) {
                status = 1;
                uncaughtException(Thread.currentThread(), thrown.getCause());
            } catch (ReflectiveOperationException noMain) {
                halt();
            }
        }

        /** An Error, such as a stack overflow, may have struck in the middle of the library's own work. */
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            if (thrown instanceof Error) halt();
            super.uncaughtException(thread, thrown);
        }

        /** A JVM does not wait for a daemon, so what one would have printed cannot be known. */
        void waitForThreads() throws InterruptedException {
            Thread[] first = new Thread[1];
            // One look can miss both a thread that is ending and one that it has just started.
            while (enumerate(first) > 0 || enumerate(first) > 0) {
                long milliseconds = (deadline - System.nanoTime()) / 1_000_000;
                if (milliseconds <= 0 || first[0].isDaemon()) halt();
                first[0].join(milliseconds);
            }
        }

        String record() throws Exception {
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
            System.setOut(out.stream);
            System.setErr(err.stream);
            long started = System.nanoTime();
            Thread thread = new Thread(this, this, "main");
            thread.setContextClassLoader(loader);
            thread.start();
            waitForThreads();
            double seconds = (System.nanoTime() - started) / 1e9;
            loader.readMeter();
            byte[] result = RESULT.exists() ? Files.readAllBytes(RESULT.toPath()) : new byte[0];
            RESULT.delete();
            Base64.Encoder base64 = Base64.getEncoder();
            return String.join(
                ",", "study-ran", String.valueOf(status), String.valueOf(seconds), base64.encodeToString(result),
                base64.encodeToString(out.toByteArray()), base64.encodeToString(err.toByteArray())
            );
        }
    }
}
