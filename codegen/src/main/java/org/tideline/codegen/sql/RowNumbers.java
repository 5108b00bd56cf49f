package org.tideline.codegen.sql;

import java.util.List;
import java.util.stream.Stream;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Ranking;
import org.tideline.engine.operator.RankField;
import org.tideline.engine.text.Texts;

/** The nodes that become a ROW_NUMBER with a limit. */
final class RowNumbers {
    private static final Texts TEXTS = Texts.of(RowNumbers.class);

    private RowNumbers() {}

    static void topN(Place place) {
        Ranking ranking = Ranking.of(place.stage());
        boolean windowed = !ranking.window().isEmpty();
        if (windowed && !(place.input().windowed() && ranking.window().size() == 2)) {
            throw new Inexpressible(TEXTS.message("rank.noWindows"));
        }
        Phrases phrases = place.phrases();
        List<Phrase> partition = Stream.concat(
                        ranking.window().stream().map(phrases::of), place.key(0, phrases).stream())
                .distinct()
                .toList();
        List<String> order = ranking.criteria().stream()
                .filter(criterion -> !partition.contains(phrases.of(criterion.value())))
                .map(criterion -> phrases.of(criterion.value()).sql() + (criterion.descending() ? " DESC" : ""))
                .toList();
        String query = numbered(place.input().sql(), partition, order, RankField.NAME) + " <= "
                + place.options().number("n");
        place.view(Phrase.clause("SELECT", columns(place)) + query, "", null, windowed);
    }

    static void deduplicate(Place place) {
        Relation input = place.input();
        List<String> names = place.stage().input().schema().names();
        String keep = place.options().text("keep");
        boolean byTime = keep.equals("earliest") || keep.equals("latest");
        String time = SqlSpelling.name(byTime ? input.requireTime() : Place.free("arrived", names));
        String from = byTime ? input.sql() : "(SELECT *, PROCTIME() AS " + time + " FROM " + input.sql() + ")";
        List<String> order = List.of(time + (place.stage().output().retracting() ? " DESC" : ""));
        Place.Projection result = place.project(columns(place));
        String query = numbered(from, place.key(0, place.phrases()), order, Place.free("place", names)) + " = 1";
        place.view(Phrase.clause("SELECT", result.items()) + query, "", result.time(), false);
    }

    private static List<Phrase> columns(Place place) {
        return place.stage().output().schema().names().stream()
                .map(Phrase::column)
                .toList();
    }

    /** From FROM to the number's name after WHERE. */
    private static String numbered(String from, List<Phrase> partition, List<String> order, String number) {
        String over = (partition.isEmpty() ? "" : Phrase.clause("PARTITION BY", partition) + "\n")
                + SqlSpelling.clause("ORDER BY", order);
        return "\nFROM (\n  SELECT *, ROW_NUMBER() OVER (\n    %s\n  ) AS %s\n  FROM %s)\nWHERE %2$s"
                .formatted(
                        over.replace("\n  ", "\n      ").replace("\nORDER BY", "\n    ORDER BY"),
                        SqlSpelling.name(number),
                        from);
    }
}
