package fairmark.guest;

import java.util.*;
import java.util.function.BooleanSupplier;

/** The files that come with tests. The code under test gets only those that the tests have the reference read too. */
public final class TestData {

    /** The names of those that the code under test may read. */
    public final Set<String> shared;
    private final List<Disk.DataFile> files;
    private final boolean isReference;
    private final BooleanSupplier isProgramAsking;

    public TestData(List<Disk.DataFile> files, List<String> shared, boolean isReference, BooleanSupplier isProgramAsking) {
        this.files = files;
        this.shared = new TreeSet<>(shared);
        this.isReference = isReference;
        this.isProgramAsking = isProgramAsking;
    }

    /** The one whose path ends most like this one, or null. */
    Disk.DataFile find(String path) {
        Disk.DataFile best = null;
        int longest = 0;
        for (Disk.DataFile file : files) {
            int length = sharedEnding(file.name(), path);
            if (length <= longest) continue;
            best = file;
            longest = length;
        }
        if (best == null || !isProgramAsking.getAsBoolean()) return best;
        if (isReference) shared.add(best.name());
        return shared.contains(best.name()) ? best : null;
    }

    private static int sharedEnding(String first, String second) {
        String[] ours = first.split("/"), theirs = second.split("[/\\\\]");
        int count = 0;
        while (count < Math.min(ours.length, theirs.length) && ours[ours.length - 1 - count].equals(theirs[theirs.length - 1 - count])) {
            count++;
        }
        return count;
    }
}
