package fairmark.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The text of comments, without their markers. */
final class Comments {
    private Comments() {}

    /** Null where there is none. */
    static String docOf(Unit unit, Tree declaration) {
        String doc = unit.trees.getDocComment(new TreePath(new TreePath(unit.tree), declaration));
        return doc == null ? markdownBefore(unit.text, unit.start(declaration)) : plain(doc);
    }

    /** Lines that start with three slashes are a doc comment since Java 23, and count as one on every JDK. */
    private static String markdownBefore(String text, int position) {
        int end = text.lastIndexOf('\n', position - 1) + 1;
        if (position < 0 || !text.substring(end, position).isBlank()) return null;
        int start = end;
        while (start > 0) {
            int previous = text.lastIndexOf('\n', start - 2) + 1;
            if (!text.substring(previous, start).stripLeading().startsWith("///")) break;
            start = previous;
        }
        return start == end ? null : plain(text.substring(start, end));
    }

    /** Those before the class and outside any other. Only a package and imports lie between them, so no string does. */
    static String headerOf(Unit unit, ClassTree type) {
        List<String> comments = new ArrayList<>();
        int from = 0;
        for (ClassTree earlier : unit.classes.values()) {
            if (earlier == type) break;
            collect(unit.text, from, unit.start(earlier), comments);
            from = Math.max(from, unit.end(earlier));
        }
        collect(unit.text, from, unit.start(type), comments);
        return String.join("\n", comments).strip();
    }

    private static void collect(String text, int from, int to, List<String> comments) {
        for (int at = from; at < to; at++) {
            boolean isLine = text.startsWith("//", at);
            if (!isLine && !text.startsWith("/*", at)) continue;
            int end = text.indexOf(isLine ? "\n" : "*/", at + 2);
            if (end < 0) return;
            comments.add(plain(text.substring(at + 2, end)));
            at = isLine ? end : end + 1;
        }
    }

    private static String plain(String comment) {
        return comment.lines()
            .map(line -> line.replaceFirst("^[\\s*/]+", "").replaceFirst("(?<![\\s*])[\\s*]+$", ""))
            .collect(Collectors.joining("\n"))
            .strip();
    }
}
