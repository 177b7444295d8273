package fairmark.compiler;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file's text with its comments and literals blanked, for what must be read although it does not parse. */
final class Code {

    private static final Pattern MAIN_OR_BRACE = Pattern.compile("[{}]|\\bvoid\\s+main\\s*\\(");
    private static final Pattern IMPORT = Pattern.compile("\\s*+(import\\s[^;{}]*+;)?");

    final String text;
    /** False where a comment or a literal never ends. */
    boolean isWhole = true;

    Code(String source) {
        char[] blanked = source.toCharArray();
        for (int at = 0; at < blanked.length;) {
            int end = endOfNonCode(source, at);
            if (end == at) at++;
            for (; at < end; at++) {
                if (blanked[at] != '\n') blanked[at] = ' ';
            }
        }
        text = new String(blanked);
    }

    /** Java 25's file without a class: its main method stands alone, and the class that it is named for is implied. */
    boolean isCompact(String stem) {
        if (!text.contains("main")) return false;
        int depth = 0;
        boolean hasMain = false;
        for (Matcher found = MAIN_OR_BRACE.matcher(text); depth >= 0 && found.find();) {
            if (found.group().length() > 1) hasMain |= depth == 0;
            else depth += found.group().equals("{") ? 1 : -1;
        }
        String named = "^\\s*package\\s|\\b(class|interface|enum|record)\\s+" + Pattern.quote(stem) + "\\b";
        return hasMain && depth == 0 && !Pattern.compile(named).matcher(text).find();
    }

    /** Where the first declaration starts. */
    int afterImports() {
        Matcher line = IMPORT.matcher(text);
        while (line.lookingAt() && line.group(1) != null) line.region(line.end(), text.length());
        return line.end();
    }

    int lineAt(int position) {
        return 1 + (int) text.chars().limit(position).filter(each -> each == '\n').count();
    }

    String line(int number) {
        String[] lines = text.split("\n", -1);
        return number <= lines.length ? lines[number - 1] : "";
    }

    private int endOfNonCode(String source, int at) {
        char first = source.charAt(at);
        if (first != '/' && first != '"' && first != '\'') return at;
        if (source.startsWith("//", at)) {
            int end = source.indexOf('\n', at);
            return end < 0 ? source.length() : end;
        }
        boolean isComment = source.startsWith("/*", at);
        if (first == '/' && !isComment) return at;
        String closer = isComment ? "*/" : source.startsWith("\"\"\"", at) ? "\"\"\"" : String.valueOf(first);
        int end = at + closer.length();
        for (; end < source.length() && (closer.length() > 1 || source.charAt(end) != '\n'); end++) {
            if (source.startsWith(closer, end)) return end + closer.length();
            if (!isComment && source.charAt(end) == '\\') end++;
        }
        isWhole = false;
        return Math.min(end, source.length());
    }
}
