package fairmark.classfile;

import java.nio.ByteBuffer;

/** The instructions that are read or written here (Java Virtual Machine Specification, 6.5). */
final class Opcodes {
    static final int NOP = 0, ACONST_NULL = 1, SIPUSH = 17, LDC_W = 19, ILOAD = 21, ALOAD = 25, AASTORE = 83, POP = 87,
        DUP = 89, DUP_X1 = 90, DUP2 = 92, IINC = 132, TABLESWITCH = 170, LOOKUPSWITCH = 171, IRETURN = 172,
        RETURN = 177, GETFIELD = 180, PUTFIELD = 181, INVOKEVIRTUAL = 182, INVOKESPECIAL = 183, INVOKESTATIC = 184,
        INVOKEINTERFACE = 185, NEW = 187, ANEWARRAY = 189, MONITORENTER = 194, MONITOREXIT = 195, WIDE = 196;

    /** Where the instructions start in a Code attribute, after its two maximums and their length. */
    static final int CODE_START = 8;

    private Opcodes() {}

    static int lengthAt(ByteBuffer code, int at) {
        int opcode = code.get(at) & 0xff;
        int table = (at + 4) & ~3;
        return switch (opcode) {
            case TABLESWITCH -> table - at + 12 + 4 * (code.getInt(table + 8) - code.getInt(table + 4) + 1);
            case LOOKUPSWITCH -> table - at + 8 + 8 * code.getInt(table + 4);
            case WIDE -> (code.get(at + 1) & 0xff) == IINC ? 6 : 4;
            case 16, 18, 21, 22, 23, 24, 25, 54, 55, 56, 57, 58, 169, 188 -> 2;
            case 17, 19, 20, 132, 178, 179, 180, 181, 182, 183, 184, 187, 189, 192, 193, 198, 199 -> 3;
            case 197 -> 4;
            case 185, 186, 200, 201 -> 5;
            default -> opcode >= 153 && opcode <= 168 ? 3 : 1;
        };
    }
}
