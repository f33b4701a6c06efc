package snakejudge; // From here it can't see a solution's own `class Thread`.
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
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
            Method method = null;
            for (Method other : owner.getDeclaredMethods()) {
                if (!other.getName().equals(methodName) || other.getParameterCount() != 1) continue;
                if (method == null || other.getParameterTypes()[0] == (isSnake ? String.class : int[].class)) method = other;
            }
            if (method == null) {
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
        int[] numbers = new int[to - from];
        for (int index = from; index < to; index++) numbers[index - from] = Integer.parseInt(words[index]);
        return numbers;
    }

    static String jump(Class<?> owner, Method method, String[] words) throws Exception {
        Object solution = Modifier.isStatic(method.getModifiers()) ? null : create(owner);
        return String.valueOf(method.invoke(solution, as(method.getGenericParameterTypes()[0], numbers(words, 1, words.length))));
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
            String score = String.valueOf(method.invoke(game, as(method.getParameterTypes()[0], direction)));
            scores.add(score);
            if (score.equals("-1")) break;
        }
        return scores.toString();
    }

    /** The value in the type that the solution declares: a list for an array, or a char for a string. */
    static Object as(Type type, Object value) {
        if (type == char.class) return ((String) value).charAt(0);
        if (!(type instanceof ParameterizedType) || !value.getClass().isArray()) return value;
        Type itemType = ((ParameterizedType) type).getActualTypeArguments()[0];
        ArrayList<Object> items = new ArrayList<>();
        for (int index = 0; index < Array.getLength(value); index++) items.add(as(itemType, Array.get(value, index)));
        return items;
    }

    /** An inner class is also given an instance of the class around it. */
    static Object create(Class<?> type, Object... given) throws Exception {
        ArrayList<Object> arguments = new ArrayList<>(Arrays.asList(given));
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            arguments.add(0, create(type.getEnclosingClass()));
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == arguments.size()) {
                Type[] types = constructor.getGenericParameterTypes();
                int last = arguments.size() - 1;
                if (given.length > 0) arguments.set(last, as(types[types.length - 1], arguments.get(last)));
                constructor.setAccessible(true);
                return constructor.newInstance(arguments.toArray());
            }
        }
        throw new NoSuchMethodException(type.getName() + " has no constructor of " + given.length + " arguments");
    }
}
