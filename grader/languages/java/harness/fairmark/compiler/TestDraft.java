package fairmark.compiler;

import java.util.*;

/** A test file's text with changes, whose positions can be traced back. Every line stays where it was. */
final class TestDraft {

    /** `gap` numbers the reason for code that was cut out, and is negative for any other change. */
    record Change(int start, int end, String text, int gap) {}

    final String original;
    private final List<Change> changes = new ArrayList<>();
    private List<Change> applied = List.of();

    TestDraft(String original) {
        this.original = original;
    }

    /** False if that part had been changed already. */
    boolean change(int start, int end, String text, int gap) {
        if (changes.stream().anyMatch(each -> each.start == start && each.end == end && (gap < 0 || each.gap >= 0))) return false;
        String lines = "\n".repeat((int) original.substring(start, end).chars().filter(each -> each == '\n').count());
        return changes.add(new Change(start, end, text + lines, gap));
    }

    /** Whether code around this place has been cut out since the text was last taken. */
    boolean isNewlyCut(int position) {
        return changes.stream().anyMatch(each -> each.gap >= 0 && each.start <= position && position < each.end && !applied.contains(each));
    }

    /** The reason for the first cut that the last text had in this part, or a negative number. */
    int gapWithin(int start, int end) {
        return applied.stream().filter(each -> each.gap >= 0 && start <= each.start && each.end <= end).mapToInt(Change::gap).findFirst().orElse(-1);
    }

    String text() {
        changes.sort(Comparator.comparingInt(Change::start).thenComparing(each -> each.gap < 0).thenComparingInt(each -> each.gap < 0 ? each.end : -each.end));
        applied = new ArrayList<>();
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (Change change : changes) {
            if (change.start < copied) continue;
            out.append(original, copied, change.start).append(change.text);
            copied = change.end;
            applied.add(change);
        }
        return out.append(original, copied, original.length()).toString();
    }

    /** Where a position in the last text lies in the original. One inside a change goes to that change's start or end. */
    int trace(long position, boolean isEnd) {
        int shift = 0;
        for (Change change : applied) {
            long offset = position - change.start - shift;
            if (offset < 0 || (offset == 0 && isEnd)) break;
            if (offset < change.text.length()) return isEnd ? change.end : change.start;
            shift += change.text.length() - (change.end - change.start);
        }
        return (int) Math.max(0, position - shift);
    }
}
