package fairmark.classfile;

import static fairmark.classfile.Opcodes.*;

import fairmark.classfile.ClassFile.Attribute;
import fairmark.classfile.ClassFile.Member;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;

/** Object's hashCode differs from run to run, and with it the order of a HashSet. This one follows the seed. */
final class HashCodes {

    private static final int CODE_LENGTH = 14;

    private HashCodes() {}

    static void addTo(ClassFile file) {
        if (file.isInterface() || !file.superName().equals("java/lang/Object") || file.declares("hashCode", "()I")) {
            return;
        }
        ConstantPool pool = file.pool;
        file.fields.add(
            new Member(
                Modifier.PRIVATE | Modifier.TRANSIENT | ClassFile.SYNTHETIC,
                pool.addText("hash$"),
                pool.addText("I")
            )
        );
        short field = (short) pool.addReference(ConstantPool.FIELD, file.name(), "hash$", "I");

        // return hash$ = Chance.hash(hash$);
        ByteBuffer code = ByteBuffer.allocate(CODE_START + CODE_LENGTH + 4)
            .putShort((short) 3)
            .putShort((short) 1)
            .putInt(CODE_LENGTH);
        code.put((byte) ALOAD).put((byte) 0).put((byte) DUP).put((byte) GETFIELD).putShort(field);
        code.put((byte) INVOKESTATIC).putShort((short) pool.addMethod("fairmark/guest/Chance", "hash", "(I)I"));
        code.put((byte) DUP_X1).put((byte) PUTFIELD).putShort(field).put((byte) IRETURN);
        Member method = new Member(
            Modifier.PUBLIC | ClassFile.SYNTHETIC,
            pool.addText("hashCode"),
            pool.addText("()I")
        );
        method.attributes.add(new Attribute(pool.addText("Code"), code.array()));
        file.methods.add(method);
    }
}
