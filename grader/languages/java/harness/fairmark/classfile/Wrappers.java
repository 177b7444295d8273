package fairmark.classfile;

import static fairmark.classfile.ClassFile.SYNTHETIC;
import static fairmark.classfile.Opcodes.*;

import fairmark.classfile.ClassFile.Attribute;
import fairmark.classfile.ClassFile.Member;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Moves a method's body aside and puts a caller in its place. The caller has no branch, so it needs no stack map. */
public final class Wrappers {

    private static final String OBJECT = "Ljava/lang/Object;";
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

    private void callBody() {
        boolean isStatic = Modifier.isStatic(method.access);
        int slot = isStatic ? 0 : load('L', 0);
        for (char type : parameters) slot = load(type, slot);
        int tag = file.isInterface() ? ConstantPool.INTERFACE_METHOD : ConstantPool.METHOD;
        emit(isStatic ? INVOKESTATIC : INVOKESPECIAL, file.pool.addReference(tag, file.name(), name + "$", descriptor));
    }

    private void report() {
        code.put((byte) (result == 'V' ? ACONST_NULL : isWide(result) ? DUP2 : DUP));
        box(result);
        int slot = load('L', 0);
        emit(LDC_W, file.pool.addString(name));
        emit(SIPUSH, parameters.size());
        emit(ANEWARRAY, file.pool.addClass("java/lang/Object"));
        for (int index = 0; index < parameters.size(); index++) {
            code.put((byte) DUP);
            emit(SIPUSH, index);
            slot = load(parameters.get(index), slot);
            box(parameters.get(index));
            code.put((byte) AASTORE);
        }
        String signature = "(" + OBJECT + OBJECT + "Ljava/lang/String;[" + OBJECT + ")V";
        emit(
            INVOKESTATIC,
            file.pool.addMethod("fairmark/guest/Watch", result == 'V' ? "ended" : "returned", signature)
        );
    }

    private void finish() {
        code.put((byte) (result == 'V' ? RETURN : IRETURN + typeOffset(result)));
        int slots = 2 * parameters.size() + 1;
        code.putShort(0, (short) (slots + 10)).putShort(2, (short) slots).putInt(4, code.position() - CODE_START);
        // No exception table and no attributes.
        code.putInt(0);

        int access = (method.access & Modifier.STATIC) | Modifier.PRIVATE | SYNTHETIC;
        Member body = new Member(access, file.pool.addText(name + "$"), method.descriptor);
        int codeName = file.pool.addText("Code");
        byte[] original = file.codeOf(method);
        body.attributes.add(new Attribute(codeName, original));
        file.methods.add(body);
        for (int index = 0; index < method.attributes.size(); index++) {
            if (method.attributes.get(index).bytes() != original) continue;
            method.attributes.set(index, new Attribute(codeName, Arrays.copyOf(code.array(), code.position())));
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
