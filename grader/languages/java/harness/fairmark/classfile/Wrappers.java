package fairmark.classfile;

import static fairmark.classfile.ClassFile.SYNTHETIC;
import static fairmark.classfile.Opcodes.*;

import fairmark.classfile.ClassFile.Attribute;
import fairmark.classfile.ClassFile.Member;
import fairmark.classfile.ConstantPool.MethodReference;
import fairmark.guest.LibraryWork;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Moves a method's body aside and puts a caller in its place. The caller has no branch, so it needs no stack map. */
public final class Wrappers {

    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String COUNTED_OWNERS = "java/util/\\w+|java/lang/(String\\w*|System)|fairmark/guest/Shifts|\\[.*";
    private static final String PRIMITIVES = "ZBCSIJFD";
    private static final String[] BOXES = {
        "Boolean",
        "Byte",
        "Character",
        "Short",
        "Integer",
        "Long",
        "Float",
        "Double",
    };

    private final ClassFile file;
    private final Member method;
    private final String name;
    private final String descriptor;
    /** The first letter of each parameter's type. */
    private final List<Character> parameters = new ArrayList<>();
    private final char result;
    private final ByteBuffer code = ByteBuffer.allocate(4096).position(CODE_START);

    private Wrappers(ClassFile file, Member method) {
        this.file = file;
        this.method = method;
        name = file.pool.text(method.name);
        descriptor = file.pool.text(method.descriptor);
        int at = 1;
        for (; descriptor.charAt(at) != ')'; at++) {
            parameters.add(descriptor.charAt(at));
            while (descriptor.charAt(at) == '[') at++;
            if (descriptor.charAt(at) == 'L') at = descriptor.indexOf(';', at);
        }
        result = descriptor.charAt(at + 1);
    }

    /** Source cannot do this: whether a lambda's expression is a result or a statement depends on its type. */
    public static void countLambdaSteps(ClassFile file) {
        for (Member method : List.copyOf(file.methods)) {
            if ((method.access & SYNTHETIC) == 0 || !file.pool.text(method.name).startsWith("lambda$")) continue;
            Wrappers wrapper = new Wrappers(file, method);
            wrapper.emit(INVOKESTATIC, file.pool.addMethod("fairmark/guest/Steps", "step", "()V"));
            wrapper.callBody();
            wrapper.finish();
        }
    }

    public static void watchInstanceMethods(ClassFile file) {
        for (Member method : List.copyOf(file.methods)) {
            boolean isWritten = (method.access & SYNTHETIC) == 0 && !file.pool.text(method.name).startsWith("<");
            if (!isWritten || Modifier.isStatic(method.access) || file.codeOf(method) == null) continue;
            Wrappers wrapper = new Wrappers(file, method);
            wrapper.callBody();
            wrapper.report();
            wrapper.finish();
        }
    }

    /** Sends each costly call of the library through a new method, which makes the call and then reports it. */
    public static void countLibraryWork(ClassFile file) {
        Map<Integer, Integer> bridges = new HashMap<>();
        for (Member method : List.copyOf(file.methods)) {
            byte[] attribute = file.codeOf(method);
            if (attribute == null) continue;
            ByteBuffer code = ByteBuffer.wrap(attribute).slice(CODE_START, ByteBuffer.wrap(attribute).getInt(4));
            for (int at = 0; at < code.limit(); at += lengthAt(code, at)) {
                int opcode = code.get(at) & 0xff;
                if (opcode != INVOKEVIRTUAL && opcode != INVOKESTATIC && opcode != INVOKEINTERFACE) continue;
                int reference = code.getChar(at + 1);
                MethodReference called = file.pool.method(reference);
                if (!LibraryWork.isCounted(called.name()) || !called.owner().matches(COUNTED_OWNERS)) continue;
                if (!bridges.containsKey(reference)) bridges.put(reference, addBridge(file, opcode, reference));
                code.put(at, (byte) INVOKESTATIC).putShort(at + 1, bridges.get(reference).shortValue());
                if (opcode == INVOKEINTERFACE) code.put(at + 3, (byte) NOP);
            }
        }
    }

    private static int addBridge(ClassFile file, int opcode, int reference) {
        MethodReference called = file.pool.method(reference);
        String receiver = opcode == INVOKESTATIC ? "" : called.owner().startsWith("[") ? called.owner() : "L" + called.owner() + ";";
        String name = "library$" + reference;
        String descriptor = "(" + receiver + called.descriptor().substring(1);
        Member bridge = new Member(Modifier.PRIVATE | Modifier.STATIC | SYNTHETIC, file.pool.addText(name), file.pool.addText(descriptor));
        Wrappers wrapper = new Wrappers(file, bridge);
        int slots = 0;
        for (char type : wrapper.parameters) slots = wrapper.load(type, slots);
        wrapper.emit(opcode, reference);
        if (opcode == INVOKEINTERFACE) wrapper.code.put((byte) slots).put((byte) 0);
        wrapper.copyResult();
        wrapper.describeCall(called.name(), 0);
        wrapper.emit(INVOKESTATIC, file.pool.addMethod("fairmark/guest/LibraryWork", "ran", "(" + OBJECT + "Ljava/lang/String;[" + OBJECT + ")V"));
        bridge.attributes.add(wrapper.returning());
        file.methods.add(bridge);
        return file.pool.addReference(file.isInterface() ? ConstantPool.INTERFACE_METHOD : ConstantPool.METHOD, file.name(), name, descriptor);
    }

    private void callBody() {
        boolean isStatic = Modifier.isStatic(method.access);
        int slot = isStatic ? 0 : load('L', 0);
        for (char type : parameters) slot = load(type, slot);
        int tag = file.isInterface() ? ConstantPool.INTERFACE_METHOD : ConstantPool.METHOD;
        emit(isStatic ? INVOKESTATIC : INVOKESPECIAL, file.pool.addReference(tag, file.name(), name + "$", descriptor));
    }

    private void copyResult() {
        code.put((byte) (result == 'V' ? ACONST_NULL : isWide(result) ? DUP2 : DUP));
        box(result);
    }

    /** Pushes the name, and an array of the arguments. */
    private void describeCall(String called, int firstSlot) {
        int slot = firstSlot;
        emit(LDC_W, file.pool.addString(called));
        emit(SIPUSH, parameters.size());
        emit(ANEWARRAY, file.pool.addClass("java/lang/Object"));
        for (int index = 0; index < parameters.size(); index++) {
            code.put((byte) DUP);
            emit(SIPUSH, index);
            slot = load(parameters.get(index), slot);
            box(parameters.get(index));
            code.put((byte) AASTORE);
        }
    }

    private void report() {
        copyResult();
        describeCall(name, load('L', 0));
        String signature = "(" + OBJECT + OBJECT + "Ljava/lang/String;[" + OBJECT + ")V";
        emit(
            INVOKESTATIC,
            file.pool.addMethod("fairmark/guest/Watch", result == 'V' ? "ended" : "returned", signature)
        );
    }

    private Attribute returning() {
        code.put((byte) (result == 'V' ? RETURN : IRETURN + typeOffset(result)));
        int slots = 2 * parameters.size() + 1;
        code.putShort(0, (short) (slots + 10)).putShort(2, (short) slots).putInt(4, code.position() - CODE_START);
        // No exception table and no attributes.
        code.putInt(0);
        return new Attribute(file.pool.addText("Code"), Arrays.copyOf(code.array(), code.position()));
    }

    private void finish() {
        int access = (method.access & Modifier.STATIC) | Modifier.PRIVATE | SYNTHETIC;
        Member body = new Member(access, file.pool.addText(name + "$"), method.descriptor);
        int codeName = file.pool.addText("Code");
        byte[] original = file.codeOf(method);
        body.attributes.add(new Attribute(codeName, original));
        file.methods.add(body);
        for (int index = 0; index < method.attributes.size(); index++) {
            if (method.attributes.get(index).bytes() != original) continue;
            method.attributes.set(index, returning());
        }
    }

    /** Returns the next slot. */
    private int load(char type, int slot) {
        code.put((byte) (ILOAD + typeOffset(type))).put((byte) slot);
        return slot + (isWide(type) ? 2 : 1);
    }

    private void box(char type) {
        if (PRIMITIVES.indexOf(type) < 0) return;
        String box = "java/lang/" + BOXES[PRIMITIVES.indexOf(type)];
        emit(INVOKESTATIC, file.pool.addMethod(box, "valueOf", "(" + type + ")L" + box + ";"));
    }

    private void emit(int opcode, int operand) {
        code.put((byte) opcode).putShort((short) operand);
    }

    /** Loads and returns come in the order int, long, float, double, reference. */
    private static int typeOffset(char type) {
        return type == '[' ? 4 : "JFDL".indexOf(type) + 1;
    }

    private static boolean isWide(char type) {
        return type == 'J' || type == 'D';
    }
}
