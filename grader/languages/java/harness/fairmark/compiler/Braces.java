package fairmark.compiler;

import java.util.*;

/**
 * Finds the brace that has no partner. javac notices one only much later, but the indentation shows what was meant:
 * the odd one is that without which the others pair up best.
 */
final class Braces {

    record Fault(int line, String message) {}

    /** `leastBefore` is the least indentation of the code between the last brace and this one. */
    private record Brace(boolean opens, int line, int indent, boolean startsLine, int leastBefore) {}

    private static final int MAX_BRACES = 4000, TAB = 4;

    private final String[] lines;
    private final List<Brace> braces = new ArrayList<>();

    private Braces(Code code) {
        lines = code.text.split("\n", -1);
        Deque<Integer> parentheses = new ArrayDeque<>();
        int least = Integer.MAX_VALUE;
        for (int index = 0; index < lines.length; index++) {
            // A heading that is spread over lines is indented as its first is.
            int indent = indentOf(lines[index]);
            int first = lines[index].length() - lines[index].stripLeading().length();
            boolean startsStatement = first < lines[index].length() && lines[index].charAt(first) != '}';
            if (startsStatement) least = Math.min(least, indent);
            for (int at = first; at < lines[index].length(); at++) {
                char each = lines[index].charAt(at);
                if (each == '(') parentheses.push(indent);
                if (each == ')' && !parentheses.isEmpty()) indent = parentheses.pop();
                if (each != '{' && each != '}') continue;
                braces.add(new Brace(each == '{', index + 1, indent, at == first, least));
                least = Integer.MAX_VALUE;
            }
        }
    }

    /** Null where they all pair up. `noticedAt` is the line of javac's first complaint. */
    static Fault faultIn(Code code, int noticedAt) {
        return code.isWhole ? new Braces(code).fault(noticedAt) : null;
    }

    private Fault fault(int noticedAt) {
        int unclosed = braces.stream().mapToInt(brace -> brace.opens ? 1 : -1).sum();
        if (unclosed == 0) return null;
        List<Brace> suspects = braces.size() > MAX_BRACES ? List.of() : suspects(unclosed > 0);
        boolean isClear = suspects.stream().map(Brace::line).distinct().count() == 1;
        if (unclosed > 0) {
            String missing = unclosed == 1 ? "a closing brace } is missing" : unclosed + " closing braces } are missing";
            return isClear
                ? new Fault(suspects.get(0).line, missing + ": the { on this line is never closed")
                : new Fault(noticedAt, missing + ", on this line or above it");
        }
        int heading = isClear ? headingOf(suspects.get(0)) : 0;
        if (heading > 0) return new Fault(heading, "an opening brace { is missing at the end of this line");
        return isClear
            ? new Fault(suspects.get(0).line, "there is an extra closing brace } on this line, or its { is missing")
            : new Fault(noticedAt, "there is an extra closing brace } on this line or above it, or a { is missing");
    }

    private List<Brace> suspects(boolean opening) {
        TreeMap<Integer, List<Brace>> byMisfits = new TreeMap<>();
        for (Brace brace : braces) {
            if (brace.opens == opening) byMisfits.computeIfAbsent(misfitsWithout(brace), key -> new ArrayList<>()).add(brace);
        }
        boolean isIndented = 2 * byMisfits.firstKey() < braces.size();
        return isIndented ? byMisfits.firstEntry().getValue() : List.of();
    }

    private int misfitsWithout(Brace leftOut) {
        Deque<Brace> open = new ArrayDeque<>();
        int misfits = 0;
        for (Brace brace : braces) {
            if (!open.isEmpty() && brace.leastBefore <= open.peek().indent) misfits++;
            if (brace == leftOut) continue;
            if (brace.opens) {
                open.push(brace);
                continue;
            }
            Brace partner = open.poll();
            if (partner == null) misfits += 2;
            else if (partner.line != brace.line && !(brace.startsLine && partner.indent == brace.indent)) misfits++;
        }
        return misfits + open.size();
    }

    /** The line above a closing brace, and indented as it is, that wants a block and opens none. Zero if there is none. */
    private int headingOf(Brace closer) {
        for (int line = closer.line - 1; line > 0 && closer.startsLine; line--) {
            String text = lines[line - 1];
            if (text.isBlank() || indentOf(text) > closer.indent) continue;
            return indentOf(text) == closer.indent && text.strip().matches(".*[\\w)>]") ? line : 0;
        }
        return 0;
    }

    private static int indentOf(String line) {
        return line.substring(0, line.length() - line.stripLeading().length()).replace("\t", " ".repeat(TAB)).length();
    }
}
