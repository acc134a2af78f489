// __ABOUT__
// __RUN__

__IMPORTS__
import java.io.*;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

// `java` starts the first class in the file.
public class __LAUNCHER__ {
    public static void main(String[] arguments) throws Exception {
        SolutionChecker.check();
    }
}

// ======== __BEGIN__

__SOLUTION__

// ======== __END__

// @if-needed TreeNode
class TreeNode {
    int val;
    TreeNode left;
    TreeNode right;

    TreeNode() {}

    TreeNode(int val) {
        this.val = val;
    }

    TreeNode(int val, TreeNode left, TreeNode right) {
        this.val = val;
        this.left = left;
        this.right = right;
    }
}

// @end
// @if-needed Pair
class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) {
        super(key, value);
    }
}

// @end
// It works by reflection, so that the solution and its own TreeNode can be private or inner classes.
class SolutionChecker {
    static final PrintStream TERMINAL = System.out;
    static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();

    static volatile String[] items;
    static volatile int n;
    static volatile int x;
    static volatile boolean expected;
    static volatile long started = System.nanoTime();

    static void check() throws Exception {
        Class<?> owner = Class.forName("__OWNER__", false, SolutionChecker.class.getClassLoader());
        Method solve = Arrays.stream(owner.getDeclaredMethods())
            .filter(it -> it.getName().equals("btreeGameWinningMove") && it.getParameterCount() == 3)
            .findFirst()
            .orElseThrow(() -> new NoSuchMethodException("btreeGameWinningMove(TreeNode, int, int)"));
        solve.setAccessible(true);

        System.setOut(new PrintStream(PRINTED, true, "UTF-8"));
        System.setErr(System.out);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> fail("__CRASHED__", "System.exit()")));
        Thread watch = new Thread(SolutionChecker::watch);
        watch.setDaemon(true);
        watch.start();

        int passed = 0;
        for (String line : CASES.trim().split(" ")) {
            int onlyFalse = Integer.parseInt(line.split(":")[0]);
            items = line.split(":")[1].split(",");
            n = (int) Arrays.stream(items).filter(item -> !item.isEmpty()).count();
            for (x = 1; x <= n; x++) {
                expected = x != onlyFalse;
                started = System.nanoTime();
                PRINTED.reset();
                try {
                    Object answer = solve.invoke(create(owner), build(solve.getParameterTypes()[0]), n, x);
                    if (!(answer instanceof Boolean)) fail("__NO_BOOLEAN__", "__RETURNED__" + answer);
                    if (!answer.equals(expected)) fail(answer.toString(), "");
                } catch (InvocationTargetException wrapper) {
                    crash(wrapper.getCause());
                } catch (Throwable error) {
                    crash(error);
                }
                passed++;
            }
        }
        finish(String.format("__PASSED__", passed), 0);
    }

    // Calls the shortest constructor. An inner class needs an object of its outer class.
    static Object create(Class<?> type) throws Exception {
        Constructor<?> constructor = Collections.min(
            Arrays.asList(type.getDeclaredConstructors()), Comparator.comparing(Constructor::getParameterCount));
        Class<?>[] parameters = constructor.getParameterTypes();
        Object[] arguments = new Object[parameters.length];
        for (int i = 0; i < parameters.length; i++) {
            if (parameters[i] == int.class) arguments[i] = 0;
            if (parameters[i] == type.getEnclosingClass()) arguments[i] = create(parameters[i]);
        }
        constructor.setAccessible(true);
        return constructor.newInstance(arguments);
    }

    static Object build(Class<?> type) throws Exception {
        Field[] fields = {type.getDeclaredField("left"), type.getDeclaredField("right"), type.getDeclaredField("val")};
        Field.setAccessible(fields, true);
        Object[] nodes = new Object[n];
        int count = 0;
        for (int i = 0; i < items.length; i++) {
            if (items[i].isEmpty()) continue;
            Object node = nodes[count++] = create(type);
            fields[2].set(node, Integer.parseInt(items[i]));
            if (i > 0) fields[(i - 1) % 2].set(nodes[(i - 1) / 2], node);
        }
        return nodes[0];
    }

    static void watch() {
        try {
            while (System.nanoTime() - started < TimeUnit.SECONDS.toNanos(__SECONDS__)) Thread.sleep(100);
            fail("__TOO_SLOW__", "");
        } catch (InterruptedException ignored) {
            // Nothing interrupts it.
        }
    }

    static void crash(Throwable error) {
        // The solution's classes are those without a package.
        String place = Arrays.stream(error.getStackTrace())
            .filter(frame -> !frame.getClassName().contains("."))
            .map(frame -> "\n    at " + frame)
            .findFirst()
            .orElse("");
        fail("__CRASHED__", error + place);
    }

    static synchronized void fail(String output, String reason) {
        String printed = new String(PRINTED.toByteArray(), java.nio.charset.StandardCharsets.UTF_8);
        String log = printed.isEmpty() || printed.endsWith("\n") ? printed + reason : printed + "\n" + reason;
        log = log.substring(Math.max(0, log.length() - __LOG_LENGTH__));
        String root = Arrays.stream(items).map(item -> item.isEmpty() ? "null" : item).collect(Collectors.joining(","));
        String report = "__FAILED__\nInput\nroot = [" + root + "]\nn = " + n + "\nx = " + x + "\nStdout\n";
        for (String line : log.isEmpty() ? new String[0] : log.split("\n")) {
            report += "| " + line.replaceAll("[\\p{Cntrl}&&[^\t]]", " ") + "\n";
        }
        finish(report + "Output\n" + output + "\nExpected\n" + expected, 1);
    }

    static void finish(String text, int status) {
        TERMINAL.println(text);
        TERMINAL.flush();
        Runtime.getRuntime().halt(status);
    }

    // __FORMAT__
    static final String CASES =
__CASES__;
}
