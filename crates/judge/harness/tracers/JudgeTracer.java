package snakejudge;
import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Traces a Java solution. It prints a loopback port, to which the solution's own JVM connects. */
class JudgeTracer {
    static VirtualMachine machine;

    public static void main(String[] unused) throws Exception {
        ListeningConnector listener = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(connector -> connector.name().endsWith("SocketListen")).findAny().get();
        Map<String, Connector.Argument> settings = listener.defaultArguments();
        settings.get("localAddress").setValue("127.0.0.1");
        System.out.println(listener.startListening(settings).replaceAll(".*:", ""));
        machine = listener.accept(settings);
        ClassPrepareRequest classes = machine.eventRequestManager().createClassPrepareRequest();
        classes.addSourceNameFilter(System.getenv("JUDGE_TRACE"));
        classes.enable();
        PrintStream results = new PrintStream(new FileOutputStream(System.getenv("JUDGE_RESULTS")), true, "UTF-8");
        while (true) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent) watch(((ClassPrepareEvent) event).referenceType());
                if (event instanceof LocatableEvent && isFollowed(((LocatableEvent) event).location().method())) {
                    results.println("stop " + stop((LocatableEvent) event));
                }
            }
            events.resume();
        }
    }

    /** The compiler writes methods of its own, as for an enum and for a switch on one. */
    static boolean isFollowed(Method method) {
        String owner = method.declaringType().name();
        boolean isOfAnEnum = method.declaringType() instanceof ClassType && ((ClassType) method.declaringType()).isEnum();
        boolean isWritten = !method.isSynthetic() || method.name().startsWith("lambda$");
        // A constructor that nobody wrote only calls its superclass's, in 5 bytes.
        if (method.isConstructor() && method.bytecodes().length == 5) return false;
        return isWritten && !method.isStaticInitializer()
                && !(isOfAnEnum && method.name().matches("<init>|values|valueOf"))
                && !owner.matches("(java|javafx|jdk|sun|snakejudge)\\..*|.*\\$\\$Lambda.*");
    }

    static void watch(ReferenceType type) throws Exception {
        EventRequestManager requests = machine.eventRequestManager();
        for (Method method : type.methods()) {
            if (!isFollowed(method)) continue;
            for (Location line : method.allLineLocations()) requests.createBreakpointRequest(line).enable();
        }
        MethodExitRequest exits = requests.createMethodExitRequest();
        exits.addClassFilter(type);
        exits.enable();
    }

    static String stop(LocatableEvent event) throws Exception {
        ThreadReference thread = event.thread();
        int depth = 0;
        for (StackFrame frame : thread.frames()) {
            if (isFollowed(frame.location().method())) depth++;
        }
        // A frame can't be read after a call into its thread, so every value is taken first.
        Map<String, Value> values = new java.util.LinkedHashMap<>();
        StackFrame frame = thread.frame(0);
        for (LocalVariable local : frame.visibleVariables()) values.put(local.name(), frame.getValue(local));
        ReferenceType type = event.location().declaringType();
        ObjectReference owner = frame.thisObject();
        for (Field field : type.visibleFields()) {
            if (field.isSynthetic() || field.isEnumConstant()) continue;
            if (field.isStatic()) values.put(field.name(), type.getValue(field));
            else if (owner != null) values.put("this." + field.name(), owner.getValue(field));
        }
        StringJoiner variables = new StringJoiner(",", "[", "]");
        for (String name : values.keySet()) {
            variables.add("{\"name\":\"" + name + "\",\"value\":" + describe(values.get(name), thread) + "}");
        }
        Method method = event.location().method();
        String function = method.isConstructor() ? type.name().replaceAll(".*[.$]", "") : method.name().replaceAll("\\$.*", "");
        String stop = "{\"function\":\"" + function + "\",\"line\":" + event.location().lineNumber() + ",\"depth\":" + depth
                + ",\"variables\":" + variables;
        if (!(event instanceof MethodExitEvent)) return stop + "}";
        return stop + ",\"returned\":" + describe(((MethodExitEvent) event).returnValue(), thread) + "}";
    }

    static String describe(Value value, ThreadReference thread) throws Exception {
        if (!(value instanceof ObjectReference)) return JudgeValues.quoted(value instanceof VoidValue ? "" : value);
        ClassType helper = (ClassType) machine.classesByName("snakejudge.JudgeValues").get(0);
        Method method = helper.methodsByName("describe").get(0);
        Value json = helper.invokeMethod(thread, method, List.of(value), ClassType.INVOKE_SINGLE_THREADED);
        return ((StringReference) json).value();
    }
}
