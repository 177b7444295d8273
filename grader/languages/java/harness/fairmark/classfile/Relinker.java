package fairmark.classfile;

import static fairmark.classfile.Opcodes.*;

import fairmark.classfile.ClassFile.Member;
import fairmark.classfile.ConstantPool.Entry;
import fairmark.classfile.ConstantPool.MethodReference;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.Map;

/**
 * Points compiled code at the {@link Replacements}. After javac, every way of writing a call looks the same, and the
 * student's code has been checked against the real library. No instruction changes its length.
 */
public final class Relinker {

    private static final int FIRST_METHOD_HANDLE = 5, STATIC_HANDLE = 6;

    private final ClassFile file;
    private final ConstantPool pool;
    private final Map<String, ClassFile> program;

    private Relinker(ClassFile file, Map<String, ClassFile> program) {
        this.file = file;
        this.pool = file.pool;
        this.program = program;
    }

    /** The classes are keyed by their names. */
    public static void relink(Map<String, ClassFile> program) {
        for (ClassFile file : program.values()) new Relinker(file, program).redirectCalls();
        for (ClassFile file : program.values()) {
            new Relinker(file, program).replaceTypes();
            Wrappers.countLambdaSteps(file);
            HashCodes.addTo(file);
        }
    }

    private void redirectCalls() {
        for (int index = 0; index < pool.entries.size(); index++) {
            Entry handle = pool.entries.get(index);
            if (handle.tag() != ConstantPool.METHOD_HANDLE || handle.first() < FIRST_METHOD_HANDLE) continue;
            int hook = hookFor(handle.second(), handle.first() == STATIC_HANDLE ? INVOKESTATIC : INVOKEVIRTUAL);
            int kind = hook == 0 ? handle.first() : STATIC_HANDLE;
            pool.entries.set(
                index,
                new Entry(handle.tag(), kind, hook == 0 ? constructor(handle.second()) : hook, null)
            );
        }
        for (Member method : file.methods) {
            // Student threads take turns, and one that slept while holding a real lock would stop them all.
            method.access &= ~Modifier.SYNCHRONIZED;
            byte[] attribute = file.codeOf(method);
            if (attribute == null) continue;
            ByteBuffer code = ByteBuffer.wrap(attribute).slice(CODE_START, ByteBuffer.wrap(attribute).getInt(4));
            for (int at = 0; at < code.limit(); at += lengthAt(code, at)) redirect(code, at);
        }
    }

    private void redirect(ByteBuffer code, int at) {
        int opcode = code.get(at) & 0xff;
        if (opcode == MONITORENTER || opcode == MONITOREXIT) code.put(at, (byte) POP);
        if (opcode == NEW) code.putShort(at + 1, (short) constructed(code.getChar(at + 1)));
        if (opcode < INVOKEVIRTUAL || opcode > INVOKEINTERFACE) return;

        int hook = hookFor(code.getChar(at + 1), opcode);
        code.putShort(at + 1, (short) (hook == 0 ? constructor(code.getChar(at + 1)) : hook));
        if (hook != 0) code.put(at, (byte) INVOKESTATIC);
        if (hook != 0 && opcode == INVOKEINTERFACE) code.put(at + 3, (byte) NOP);
    }

    /** Zero where there is none. */
    private int hookFor(int method, int opcode) {
        MethodReference hook = Replacements.hookFor(pool.method(method), opcode, program);
        return hook == null ? 0 : pool.addMethod(hook.owner(), hook.name(), hook.descriptor());
    }

    private int constructor(int method) {
        MethodReference called = pool.method(method);
        String subclass = called.name().equals("<init>") ? Replacements.CONSTRUCTED.get(called.owner()) : null;
        return subclass == null ? method : pool.addMethod(subclass, called.name(), called.descriptor());
    }

    private int constructed(int type) {
        String subclass = Replacements.CONSTRUCTED.get(pool.className(type));
        return subclass == null ? type : pool.addClass(subclass);
    }

    private void replaceTypes() {
        file.superClass = constructed(file.superClass);
        pool.entries.replaceAll(entry ->
            entry.text() != null && entry.text().contains("java")
                ? new Entry(entry.tag(), 0, 0, renamed(entry.text()))
                : entry
        );
    }

    static String renamed(String nameOrDescriptor) {
        String text = Replacements.RENAMED.getOrDefault(nameOrDescriptor, nameOrDescriptor);
        for (Map.Entry<String, String> type : Replacements.RENAMED.entrySet()) {
            text = text.replace("L" + type.getKey() + ";", "L" + type.getValue() + ";");
        }
        return text;
    }
}
