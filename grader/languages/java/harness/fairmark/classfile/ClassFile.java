package fairmark.classfile;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** A class that javac has just written, opened far enough to change what it calls. JDK 17 has no API for that. */
public final class ClassFile {
    static final int SYNTHETIC = 0x1000;

    record Attribute(int name, byte[] bytes) {}

    static final class Member {
        int access;
        final int name;
        final int descriptor;
        final List<Attribute> attributes = new ArrayList<>();

        Member(int access, int name, int descriptor) {
            this.access = access;
            this.name = name;
            this.descriptor = descriptor;
        }
    }

    private final long version;
    final int access;
    private final int thisClass;
    final byte[] interfaces;
    final List<Attribute> attributes;
    final ConstantPool pool;
    final List<Member> fields;
    final List<Member> methods;
    int superClass;

    public ClassFile(byte[] bytes) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            version = in.readLong();
            pool = new ConstantPool(in);
            access = in.readUnsignedShort();
            thisClass = in.readUnsignedShort();
            superClass = in.readUnsignedShort();
            interfaces = in.readNBytes(2 * in.readUnsignedShort());
            fields = readMembers(in);
            methods = readMembers(in);
            attributes = readAttributes(in);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** With slashes, as in java/lang/Object. */
    public String name() {
        return pool.className(thisClass);
    }

    public String superName() {
        return pool.className(superClass);
    }

    public boolean usesClassMatching(String pattern) {
        return pool.entries.stream()
            .anyMatch(entry -> entry.tag() == ConstantPool.CLASS && pool.text(entry.first()).matches(pattern));
    }

    /** Whether it has a static variable or initialiser. Constants do not count. */
    public boolean hasStaticState() {
        for (Member field : fields) {
            if (Modifier.isStatic(field.access) && !Modifier.isFinal(field.access)) return true;
        }
        return declares("<clinit>", "()V");
    }

    boolean isInterface() {
        return Modifier.isInterface(access);
    }

    boolean declares(String name, String descriptor) {
        for (Member method : methods) {
            if (pool.text(method.name).equals(name) && pool.text(method.descriptor).equals(descriptor)) return true;
        }
        return false;
    }

    /** Null for a method without a body. */
    byte[] codeOf(Member method) {
        for (Attribute attribute : method.attributes) {
            if (pool.text(attribute.name).equals("Code")) return attribute.bytes;
        }
        return null;
    }

    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeLong(version);
            pool.write(out);
            for (int value : new int[] {access, thisClass, superClass, interfaces.length / 2}) out.writeShort(value);
            out.write(interfaces);
            writeMembers(fields, out);
            writeMembers(methods, out);
            writeAttributes(attributes, out);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return bytes.toByteArray();
    }

    private static List<Member> readMembers(DataInputStream in) throws IOException {
        List<Member> members = new ArrayList<>();
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            Member member = new Member(in.readUnsignedShort(), in.readUnsignedShort(), in.readUnsignedShort());
            member.attributes.addAll(readAttributes(in));
            members.add(member);
        }
        return members;
    }

    private static List<Attribute> readAttributes(DataInputStream in) throws IOException {
        List<Attribute> read = new ArrayList<>();
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            read.add(new Attribute(in.readUnsignedShort(), in.readNBytes(in.readInt())));
        }
        return read;
    }

    private static void writeMembers(List<Member> members, DataOutputStream out) throws IOException {
        out.writeShort(members.size());
        for (Member member : members) {
            for (int value : new int[] {member.access, member.name, member.descriptor}) out.writeShort(value);
            writeAttributes(member.attributes, out);
        }
    }

    private static void writeAttributes(List<Attribute> written, DataOutputStream out) throws IOException {
        out.writeShort(written.size());
        for (Attribute attribute : written) {
            out.writeShort(attribute.name);
            out.writeInt(attribute.bytes.length);
            out.write(attribute.bytes);
        }
    }
}
