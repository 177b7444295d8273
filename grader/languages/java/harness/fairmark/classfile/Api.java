package fairmark.classfile;

import fairmark.classfile.ClassFile.Attribute;
import fairmark.classfile.ClassFile.Member;
import fairmark.classfile.ConstantPool.Entry;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.*;

/** What javac sees of a class when it compiles other code against it. */
public final class Api {

    /** Called by a for loop or a try statement, without being named. */
    private static final Set<String> IMPLIED = Set.of("<init>", "iterator", "close");

    private Api() {}

    /** Code that uses only these names compiles alike against two classes with the same description. */
    public static String describe(ClassFile file, Set<String> names) {
        ConstantPool pool = file.pool;
        List<String> parts = new ArrayList<>();
        for (List<Member> members : List.of(file.fields, file.methods)) {
            for (Member member : members) {
                String name = pool.text(member.name);
                boolean isSeen = (member.access & (ClassFile.SYNTHETIC | Modifier.PRIVATE)) == 0;
                if (!isSeen || !(names.contains(name) || IMPLIED.contains(name) || Modifier.isAbstract(member.access))) continue;
                parts.add(name + pool.text(member.descriptor) + member.access + describe(member.attributes, file));
            }
        }
        Collections.sort(parts);
        parts.addAll(classesIn(ByteBuffer.wrap(file.interfaces), pool));
        return file.name() + " " + file.access + file.superName() + describe(file.attributes, file) + parts;
    }

    /** Gives a top-level class, and those inside it, another name wherever this file mentions them. */
    public static void rename(ClassFile file, String from, String to) {
        file.pool.entries.replaceAll(entry -> {
            String text = entry.text();
            if (text == null || !text.contains(from)) return entry;
            for (String after : List.of(";", "$", "<", ".")) text = text.replace(from + after, to + after);
            return new Entry(entry.tag(), 0, 0, text.equals(from) ? to : text);
        });
    }

    private static List<Object> describe(List<Attribute> attributes, ClassFile file) {
        ConstantPool pool = file.pool;
        List<Object> parts = new ArrayList<>();
        for (Attribute attribute : attributes) {
            ByteBuffer bytes = ByteBuffer.wrap(attribute.bytes());
            switch (pool.text(attribute.name())) {
                case "Signature" -> parts.add(pool.text(bytes.getChar()));
                case "Exceptions", "PermittedSubclasses" -> parts.add(classesIn(bytes.position(2), pool));
                case "ConstantValue" -> {
                    Entry value = pool.entries.get(bytes.getChar());
                    parts.add(value.tag() == ConstantPool.STRING ? pool.text(value.first()) : value.first() + "," + value.second());
                }
                // A nested class's own modifiers are here.
                case "InnerClasses" -> {
                    for (int at = 2; at < bytes.limit(); at += 8) {
                        if (pool.className(bytes.getChar(at)).equals(file.name())) parts.add((int) bytes.getChar(at + 6));
                    }
                }
                default -> {}
            }
        }
        return parts;
    }

    private static List<String> classesIn(ByteBuffer indexes, ConstantPool pool) {
        List<String> names = new ArrayList<>();
        while (indexes.hasRemaining()) names.add(pool.className(indexes.getChar()));
        return names;
    }
}
