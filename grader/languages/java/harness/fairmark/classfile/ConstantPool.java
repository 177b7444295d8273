package fairmark.classfile;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The names and references of a class file (Java Virtual Machine Specification, 4.4). */
final class ConstantPool {
    static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8, FIELD = 9, METHOD = 10,
        INTERFACE_METHOD = 11, NAME_AND_TYPE = 12, METHOD_HANDLE = 15, METHOD_TYPE = 16;

    /** The meaning of the two numbers depends on the tag. */
    record Entry(int tag, int first, int second, String text) {}

    record MethodReference(String owner, String name, String descriptor) {}

    private static final Entry UNUSED = new Entry(0, 0, 0, null);

    final List<Entry> entries = new ArrayList<>(List.of(UNUSED));

    ConstantPool(DataInputStream in) throws IOException {
        for (int count = in.readUnsignedShort(); entries.size() < count; ) {
            int tag = in.readUnsignedByte();
            entries.add(switch (tag) {
                case TEXT -> new Entry(tag, 0, 0, in.readUTF());
                case LONG, DOUBLE -> new Entry(tag, in.readInt(), in.readInt(), null);
                case CLASS, STRING, METHOD_TYPE -> new Entry(tag, in.readUnsignedShort(), 0, null);
                case METHOD_HANDLE -> new Entry(tag, in.readUnsignedByte(), in.readUnsignedShort(), null);
                default -> new Entry(tag, in.readUnsignedShort(), in.readUnsignedShort(), null);
            });
            if (tag == LONG || tag == DOUBLE) entries.add(UNUSED);
        }
    }

    void write(DataOutputStream out) throws IOException {
        out.writeShort(entries.size());
        for (Entry entry : entries) {
            if (entry == UNUSED) continue;
            out.writeByte(entry.tag);
            switch (entry.tag) {
                case TEXT -> out.writeUTF(entry.text);
                case LONG, DOUBLE -> out.writeLong((long) entry.first << 32 | entry.second & 0xffffffffL);
                case CLASS, STRING, METHOD_TYPE -> out.writeShort(entry.first);
                case METHOD_HANDLE -> {
                    out.writeByte(entry.first);
                    out.writeShort(entry.second);
                }
                default -> out.writeInt(entry.first << 16 | entry.second);
            }
        }
    }

    String text(int index) {
        return entries.get(index).text;
    }

    String className(int index) {
        return text(entries.get(index).first);
    }

    MethodReference method(int index) {
        Entry reference = entries.get(index);
        Entry signature = entries.get(reference.second);
        return new MethodReference(className(reference.first), text(signature.first), text(signature.second));
    }

    int addText(String text) {
        return add(new Entry(TEXT, 0, 0, text));
    }

    int addString(String text) {
        return add(new Entry(STRING, addText(text), 0, null));
    }

    int addClass(String name) {
        return add(new Entry(CLASS, addText(name), 0, null));
    }

    int addMethod(String owner, String name, String descriptor) {
        return addReference(METHOD, owner, name, descriptor);
    }

    int addReference(int tag, String owner, String name, String descriptor) {
        int signature = add(new Entry(NAME_AND_TYPE, addText(name), addText(descriptor), null));
        return add(new Entry(tag, addClass(owner), signature, null));
    }

    private int add(Entry entry) {
        entries.add(entry);
        return entries.size() - 1;
    }
}
