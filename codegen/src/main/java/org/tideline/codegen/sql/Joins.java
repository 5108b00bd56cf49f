package org.tideline.codegen.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Lineage;
import org.tideline.engine.text.Texts;
import org.tideline.engine.windowing.WindowFields;

/** The joins in time. */
final class Joins {
    private static final Texts TEXTS = Texts.of(Joins.class);
    private static final List<String> ALIASES = List.of("l", "r");

    private Joins() {}

    /** Flink keeps both times as attributes, and has none for the later of the two. */
    static void inInterval(Place place) {
        List<Phrases> sides = List.of(place.phrases(0, name -> of(0, name)), place.phrases(1, name -> of(1, name)));
        String left = of(0, place.input(0).requireTime()).sql();
        List<String> conditions = new ArrayList<>(sameKey(place, sides));
        conditions.add("%s\n    BETWEEN %s\n    AND %s"
                .formatted(
                        of(1, place.input(1).requireTime()).sql(),
                        shifted(left, place.options().number("lower")),
                        shifted(left, place.options().number("upper"))));
        place.view(
                "%s\nFROM %s AS l\nJOIN %s AS r\n  ON %s"
                        .formatted(
                                Phrase.clause("SELECT", place.named(pair(place, sides))),
                                place.input(0).sql(),
                                place.input(1).sql(),
                                String.join("\n  AND ", conditions)),
                "",
                null,
                false);
    }

    static void inWindow(Place place) {
        if (place.options().has("window.gap")) {
            throw new Inexpressible(TEXTS.message("join.sessions"));
        }
        List<WindowTable> tables = List.of(WindowTable.of(place, 0), WindowTable.of(place, 1));
        List<Phrases> sides = IntStream.range(0, 2)
                .mapToObj(side -> qualified(side, tables.get(side).phrases()))
                .toList();
        List<String> conditions = new ArrayList<>(sameKey(place, sides));
        List<Phrase> values = new ArrayList<>(pair(place, sides));
        for (String bound : List.of(WindowFields.START, WindowFields.END)) {
            conditions.add(of(0, bound).sql() + " = " + of(1, bound).sql());
            values.add(of(0, bound));
        }
        List<Phrase> items = place.named(values);
        String time = place.addTime(items, of(0, WindowTable.TIME));
        place.view(
                "%s%s\nFROM (SELECT * FROM %s) AS l\nJOIN (SELECT * FROM %s) AS r\n  ON %s"
                        .formatted(
                                WindowTable.with(tables),
                                Phrase.clause("SELECT", items),
                                tables.get(0).call(),
                                tables.get(1).call(),
                                String.join("\n  AND ", conditions)),
                "",
                time,
                true);
    }

    private static Phrases qualified(int side, Phrases own) {
        return new Phrases(
                own.schema(),
                name -> Phrase.ofSql(
                        ALIASES.get(side) + "." + own.columns().apply(name).sql()),
                own.rowTime(),
                own.zone());
    }

    private static Phrase of(int side, String column) {
        return Phrase.ofSql(ALIASES.get(side) + "." + SqlSpelling.name(column));
    }

    private static List<Phrase> pair(Place place, List<Phrases> sides) {
        return Stream.concat(
                        Lineage.fieldsOf(place.stage().input().schema()).stream()
                                .map(sides.get(0)::of),
                        Lineage.ofRight(place.stage()).stream().map(sides.get(1)::of))
                .toList();
    }

    private static List<String> sameKey(Place place, List<Phrases> sides) {
        List<Phrase> left = place.key(0, sides.get(0));
        List<Phrase> right = place.key(1, sides.get(1));
        String equal = place.options().is("matchNullKeys", true) ? " IS NOT DISTINCT FROM " : " = ";
        return IntStream.range(0, left.size())
                .mapToObj(part -> left.get(part).sql() + equal + right.get(part).sql())
                .toList();
    }

    private static String shifted(String time, long millis) {
        return millis == 0 ? time : time + (millis < 0 ? " - " : " + ") + SqlSpelling.interval(Math.abs(millis));
    }
}
