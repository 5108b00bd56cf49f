package org.tideline.ui.graph;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.tideline.engine.data.Field;

/** Finds things by a few typed letters. */
public final class Search {
    private Search() {}

    /** The things that hold every word of the query. The earlier it stands in one, the sooner that comes. */
    public static <T> List<T> among(List<T> things, String query, Function<T, String> title, Function<T, String> more) {
        String wanted = Field.loose(query);
        List<String> words = List.of(wanted.split("\\s+", -1));
        return things.stream()
                .filter(thing ->
                        words.stream().allMatch(Field.loose(title.apply(thing) + " " + more.apply(thing))::contains))
                .sorted(Comparator.comparingInt(
                        thing -> rank(Field.loose(title.apply(thing)), more.apply(thing), wanted)))
                .toList();
    }

    private static int rank(String title, String more, String wanted) {
        int place = (title + " " + Field.loose(more)).indexOf(wanted);
        return place < 0 ? Integer.MAX_VALUE : place;
    }
}
