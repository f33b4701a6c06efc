package snakejudge;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.*;

/** Writes values for the tracer, inside the solution's JVM. It calls none of the solution's own methods. */
class JudgeValues {
    static final int MOST_ITEMS = 20;
    static final int MOST_LEVELS = 4;
    static final Map<Object, Integer> IDS = new IdentityHashMap<>();

    /** It is the main class so that it is loaded when the tracer needs it. */
    public static void main(String[] names) {
        JudgeHarness.main(names);
    }

    static String describe(Object value) {
        return json(value, MOST_LEVELS);
    }

    static String json(Object value, int levels) {
        try {
            String plain = plain(value);
            return plain != null ? quoted(plain) : container(value, levels);
        } catch (Exception error) {
            return quoted("?");
        }
    }

    /** The JDK's classes have the first loader, which is null. Pair is the judge's own. */
    static boolean isKnown(Class<?> type) {
        return type.getClassLoader() == null || type == javafx.util.Pair.class;
    }

    static String plain(Object value) {
        if (value == null) return "null";
        if (value instanceof Enum) return ((Enum<?>) value).name();
        if (value instanceof String) return "\"" + value + "\"";
        if (value.getClass().isSynthetic()) return "<function>";
        boolean isText = value instanceof Number || value instanceof CharSequence || value instanceof Boolean
                || value instanceof Character || value instanceof BitSet;
        return isText && isKnown(value.getClass()) ? value.toString() : null;
    }

    static String container(Object value, int levels) throws Exception {
        Class<?> type = value.getClass();
        List<Object> items = new ArrayList<>();
        List<String> keys = null;
        String kind = value instanceof Set ? "set" : "list";
        if (type.isArray()) {
            for (int index = 0; index < Math.min(Array.getLength(value), MOST_ITEMS + 1); index++) items.add(Array.get(value, index));
        } else if (isKnown(type) && value instanceof Collection) {
            items.addAll((Collection<?>) value);
        } else if (isKnown(type) && value instanceof Map.Entry) {
            kind = "tuple";
            items.addAll(Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()));
        } else if (isKnown(type) && value instanceof Map) {
            kind = "map";
            keys = new ArrayList<>();
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                if (keys.size() < MOST_ITEMS) keys.add(json(entry.getKey(), 1));
                items.add(entry.getValue());
            }
        } else {
            kind = "object";
            keys = new ArrayList<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
                    if (!field.trySetAccessible()) return quoted("<" + type.getSimpleName() + ">");
                    keys.add(quoted(field.getName()));
                    items.add(field.get(value));
                }
            }
        }
        List<String> shown = new ArrayList<>();
        for (Object item : items.subList(0, levels == 0 ? 0 : Math.min(items.size(), MOST_ITEMS))) shown.add(json(item, levels - 1));
        IDS.putIfAbsent(value, IDS.size());
        return "{\"kind\":\"" + kind + "\",\"id\":\"" + IDS.get(value) + "\",\"items\":" + shown + ",\"keys\":" + keys
                + ",\"length\":" + items.size() + "}";
    }

    static String quoted(Object value) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : String.valueOf(value).toCharArray()) {
            if (letter < ' ' || letter == '"' || letter == '\\') json.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
            else json.append(letter);
        }
        return json.append('"').toString();
    }
}
