package fairmark.compiler;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a file's text that leave every line where it was. One inside a replaced part is dropped. */
final class Edits {
    private record Edit(int start, int end, String text) {}

    private final Unit unit;
    private final List<Edit> edits = new ArrayList<>();

    Edits(Unit unit) {
        this.unit = unit;
    }

    Edits copy() {
        Edits copy = new Edits(unit);
        copy.edits.addAll(edits);
        return copy;
    }

    void insert(int position, String text) {
        replace(position, position, text);
    }

    void replace(Tree node, String text) {
        replace(unit.start(node), unit.end(node), text);
    }

    void replace(int start, int end, String text) {
        edits.add(new Edit(start, end, text));
    }

    String apply() {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparing(edit -> edit.end > edit.start));
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            if (edit.start < copied || edit.end < edit.start) continue;
            out.append(unit.text, copied, edit.start).append(edit.text);
            for (copied = edit.start; copied < edit.end; copied++) {
                if (unit.text.charAt(copied) == '\n') out.append('\n');
            }
        }
        return out.append(unit.text, copied, unit.text.length()).toString();
    }
}
