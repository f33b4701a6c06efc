package snakejudge;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.*;

/** Writes values for the tracer, inside the solution's JVM. It calls none of the solution's own methods. */
class JudgeValues {
    static final int MOST_ITEMS = 20;
    static final int MOST_LEVELS = 3;
    static final Map<Object, Integer> IDS = new IdentityHashMap<>();

    /** It is the main class so that it is loaded when the tracer needs it. */
    public static void main(String[] names) {
        JudgeHarness.main(names);
    }

    static String describe(Object value) throws Exception {
        return json(value, MOST_LEVELS);
    }

    static boolean isPlain(Object value) {
        return value == null || value instanceof Number || value instanceof CharSequence
                || value instanceof Boolean || value instanceof Character || value instanceof Enum;
    }

    static String json(Object value, int levels) throws Exception {
        if (isPlain(value)) return quoted(value instanceof String ? "\"" + value + "\"" : value);
        List<Object> items = new ArrayList<>();
        List<String> keys = null;
        if (value.getClass().isArray()) {
            for (int index = 0; index < Math.min(Array.getLength(value), MOST_ITEMS + 1); index++) items.add(Array.get(value, index));
        } else if (value instanceof Collection) {
            items.addAll((Collection<?>) value);
        } else if (value instanceof Map) {
            keys = new ArrayList<>();
            for (Object key : ((Map<?, ?>) value).keySet()) keys.add(quoted(isPlain(key) ? key : "…"));
            items.addAll(((Map<?, ?>) value).values());
        } else {
            keys = new ArrayList<>();
            for (Field field : value.getClass().getDeclaredFields()) {
                if (field.isSynthetic() || Modifier.isStatic(field.getModifiers()) || !field.trySetAccessible()) continue;
                keys.add(quoted(field.getName()));
                items.add(field.get(value));
            }
        }
        List<String> shown = new ArrayList<>();
        for (Object item : items.subList(0, levels == 0 ? 0 : Math.min(items.size(), MOST_ITEMS))) shown.add(json(item, levels - 1));
        IDS.putIfAbsent(value, IDS.size());
        return "{\"id\":\"" + IDS.get(value) + "\",\"items\":" + shown + ",\"keys\":" + keys + ",\"length\":" + items.size() + "}";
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
