package fairmark.classfile;

import fairmark.classfile.ConstantPool.MethodReference;
import fairmark.guest.*;
import fairmark.guest.window.*;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The parts of the Java library that student code gets our version of. */
final class Replacements {

    /** Made in place of their superclass. */
    private static final List<Class<?>> SUBCLASSES = List.of(
        Chance.Generator.class,
        Chance.SecureGenerator.class,
        Time.Today.class,
        Time.Gregorian.class,
        SwingTimer.class,
        UtilTimer.class,
        Pictures.Icon.class,
        Disk.NamedFile.class,
        Disk.Reader.class,
        Disk.Writer.class,
        Disk.Input.class,
        Disk.Output.class,
        Promise.class,
        Disk.RandomAccess.class
    );

    /** These need a display or a terminal, so every mention of them is replaced. */
    static final Map<String, String> RENAMED = Map.of(
        "java/awt/Panel",
        internalName(Panel.class),
        "java/awt/Canvas",
        internalName(Panel.class),
        "java/awt/Window",
        internalName(Frame.class),
        "java/awt/Frame",
        internalName(Frame.class),
        "javax/swing/JFrame",
        internalName(JFrame.class),
        "java/awt/Button",
        internalName(Control.Button.class),
        "java/awt/Label",
        internalName(Control.class),
        "java/awt/TextField",
        internalName(Control.class),
        "javax/swing/SwingWorker",
        internalName(Worker.class),
        "java/io/Console",
        internalName(Terminal.class)
    );

    private static final List<Class<?>> HOOK_HOLDERS = List.of(
        Steps.class,
        Chance.class,
        Time.class,
        Threads.class,
        Locks.class,
        UtilTimer.class,
        Pool.class,
        Defaults.class,
        Shifts.class,
        Disk.class,
        Resources.class,
        Keyboard.class,
        Terminal.class,
        Promise.class,
        Drawing.class,
        Pictures.class,
        Dialogs.class,
        Events.class,
        SwingSupport.class
    );

    static final Map<String, String> CONSTRUCTED = new HashMap<>();
    private static final Map<String, List<Method>> HOOKS = new HashMap<>();

    static {
        for (Class<?> type : SUBCLASSES) CONSTRUCTED.put(internalName(type.getSuperclass()), internalName(type));
        for (Class<?> holder : HOOK_HOLDERS) {
            for (Method hook : holder.getDeclaredMethods()) {
                Replaces replaces = hook.getAnnotation(Replaces.class);
                if (replaces == null) continue;
                String[] names = replaces.named().length > 0 ? replaces.named() : new String[] { hook.getName() };
                for (String name : names) HOOKS.computeIfAbsent(name, key -> new ArrayList<>()).add(hook);
            }
        }
    }

    private Replacements() {}

    /** The static method to call in place of a library method, or null. */
    static MethodReference hookFor(MethodReference called, int opcode, Map<String, ClassFile> program) {
        boolean isStatic = opcode == Opcodes.INVOKESTATIC;
        for (Method hook : HOOKS.getOrDefault(called.name(), List.of())) {
            Class<?> replaced = hook.getAnnotation(Replaces.class).value();
            if (!called.owner().startsWith(hook.getAnnotation(Replaces.class).owner().replace('.', '/'))) continue;
            if (opcode == Opcodes.INVOKESPECIAL && !hook.getAnnotation(Replaces.class).evenForSuper()) continue;
            MethodType type = MethodType.methodType(hook.getReturnType(), hook.getParameterTypes());
            if (!isStatic && (type.parameterCount() == 0 || type.parameterType(0) != replaced)) continue;
            String descriptor = (isStatic ? type : type.dropParameterTypes(0, 1)).descriptorString();
            boolean matches = descriptor.equals(called.descriptor()) || descriptor.equals(Relinker.renamed(called.descriptor()));
            if (matches && isInheritedFrom(replaced, called, program)) {
                String holder = internalName(hook.getDeclaringClass());
                return new MethodReference(holder, hook.getName(), type.descriptorString());
            }
        }
        return null;
    }

    private static boolean isInheritedFrom(Class<?> replaced, MethodReference called, Map<String, ClassFile> program) {
        String owner = called.owner();
        for (; program.containsKey(owner); owner = program.get(owner).superName()) {
            if (program.get(owner).declares(called.name(), called.descriptor())) return false;
        }
        try {
            return replaced.isAssignableFrom(
                Class.forName(owner.replace('/', '.'), false, Steps.class.getClassLoader())
            );
        } catch (ClassNotFoundException arrayOfStudentClass) {
            return false;
        }
    }

    private static String internalName(Class<?> type) {
        return type.getName().replace('.', '/');
    }
}
