import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.StringJoiner;

/** Answers the judge's cases with a Java solution. Its arguments are the class and its file. */
class JudgeHarness {
    static String fileName;

    public static void main(String[] names) {
        fileName = names[1];
        // The stack holds a million calls, and no more, so that endless recursion fails soon.
        new Thread(null, () -> serve(names[0], System.getenv("JUDGE_FUNCTION")), "solution", 128L << 20).start();
    }

    static void serve(String className, String methodName) {
        boolean isSnake = System.getenv("JUDGE_PROBLEM").equals("snake");
        try (PrintStream results = new PrintStream(new FileOutputStream(System.getenv("JUDGE_RESULTS")), true);
                BufferedReader cases = new BufferedReader(new FileReader(System.getenv("JUDGE_CASES")))) {
            Class<?> owner = Class.forName(className);
            Method method;
            try {
                method = owner.getDeclaredMethod(methodName, isSnake ? String.class : int[].class);
            } catch (NoSuchMethodException wrongSignature) {
                results.println("compile_error");
                return;
            }
            method.setAccessible(true);
            results.println("ready");
            for (String line; (line = cases.readLine()) != null; ) {
                String[] words = line.split(" ");
                try {
                    results.println("= " + (isSnake ? snake(owner, method, words) : jump(owner, method, words)));
                } catch (InvocationTargetException thrown) {
                    show(thrown.getCause());
                    results.println(thrown.getCause() instanceof OutOfMemoryError ? "memory_limit" : "runtime_error");
                }
            }
        } catch (Throwable error) {
            show(error);
            System.exit(1);
        }
    }

    /** Prints an error with the user's own lines. */
    static void show(Throwable error) {
        System.err.println(error);
        Arrays.stream(error.getStackTrace())
                .filter(frame -> fileName.equals(frame.getFileName()))
                .limit(5)
                .forEach(frame -> System.err.println("    at " + frame));
    }

    static int[] numbers(String[] words, int from, int to) {
        return Arrays.stream(words, from, to).mapToInt(Integer::parseInt).toArray();
    }

    static String jump(Class<?> owner, Method method, String[] words) throws Exception {
        Object solution = Modifier.isStatic(method.getModifiers()) ? null : create(owner);
        return String.valueOf(method.invoke(solution, (Object) numbers(words, 1, words.length)));
    }

    static String snake(Class<?> owner, Method method, String[] words) throws Exception {
        int[] sizes = numbers(words, 0, 3);
        int[][] food = new int[sizes[2]][];
        Arrays.setAll(food, index -> numbers(words, 3 + 2 * index, 5 + 2 * index));
        Object game = create(owner, sizes[0], sizes[1], food);
        StringJoiner scores = new StringJoiner(",");
        for (char letter : words[words.length - 1].toCharArray()) {
            // A new string, as on LeetCode, so that comparing with == fails here too.
            String direction = new String(new char[] {letter});
            String score = String.valueOf(method.invoke(game, direction));
            scores.add(score);
            if (score.equals("-1")) break;
        }
        return scores.toString();
    }

    /** An inner class is also given an instance of the class around it. */
    static Object create(Class<?> type, Object... given) throws Exception {
        ArrayList<Object> arguments = new ArrayList<>(Arrays.asList(given));
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            arguments.add(0, create(type.getEnclosingClass()));
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == arguments.size()) {
                constructor.setAccessible(true);
                return constructor.newInstance(arguments.toArray());
            }
        }
        throw new NoSuchMethodException(type.getName() + " has no constructor of " + given.length + " arguments");
    }
}
