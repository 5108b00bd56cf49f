package org.tideline.codegen.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Options;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.text.Texts;
import org.tideline.engine.windowing.WindowFields;

/**
 * An input in a window function.
 *
 * @param with the WITH item that prepares the input, or nothing
 * @param call the function, as it stands after FROM
 */
record WindowTable(Optional<String> with, String call, Phrases phrases) {
    static final String TIME = "window_time";
    private static final Texts TEXTS = Texts.of(WindowTable.class);
    private static final List<String> ADDED = List.of(WindowFields.START, WindowFields.END, TIME);

    static WindowTable of(Place place, int index) {
        Relation input = place.input(index);
        Schema schema = place.stage().input(index).schema();
        boolean byClock = place.options().is("time", "processing");
        UnaryOperator<String> renamed = name ->
                ADDED.stream().anyMatch(name::equalsIgnoreCase) ? Place.free("input_" + name, schema.names()) : name;
        Phrases phrases = place.phrases(index, name -> Phrase.column(renamed.apply(name)));
        String time = byClock ? Place.free("arrived", schema.names()) : renamed.apply(input.requireTime());
        if (!byClock
                && schema.names().stream().allMatch(name -> renamed.apply(name).equals(name))) {
            return new WindowTable(
                    Optional.empty(), call(place, input.sql(), time, place.key(index, phrases)), phrases);
        }
        List<Phrase> items = Stream.concat(schema.names().stream(), Stream.ofNullable(input.time()))
                .distinct()
                .map(name -> Phrase.column(name).as(renamed.apply(name)))
                .collect(Collectors.toCollection(ArrayList::new));
        if (byClock) {
            items.add(Phrase.ofSql("PROCTIME()").as(time));
        }
        String name = SqlSpelling.name(place.script().freeName(input.name() + "_rows"));
        String with = name + " AS (\n" + (Phrase.clause("SELECT", items) + "\nFROM " + input.sql()).indent(2) + ")";
        return new WindowTable(Optional.of(with), call(place, name, time, place.key(index, phrases)), phrases);
    }

    static String with(List<WindowTable> tables) {
        String items = tables.stream().flatMap(table -> table.with.stream()).collect(Collectors.joining(", "));
        return items.isEmpty() ? "" : "WITH " + items + "\n";
    }

    private static String call(Place place, String table, String time, List<Phrase> key) {
        Options options = place.options();
        String kind = options.text("window.kind");
        if (kind.equals("session")
                && place.stage().input().key().stream()
                        .anyMatch(
                                name -> !FieldPath.require(place.stage().input().schema(), name)
                                        .nested()
                                        .isEmpty())) {
            throw new Inexpressible(TEXTS.message("key.nested"));
        }
        String partition = kind.equals("session") && !key.isEmpty()
                ? " PARTITION BY "
                        + key.stream()
                                .map(Phrase::sql)
                                .collect(Collectors.joining(", ", key.size() > 1 ? "(" : "", key.size() > 1 ? ")" : ""))
                : "";
        List<String> arguments =
                new ArrayList<>(List.of("TABLE " + table + partition, "DESCRIPTOR(" + SqlSpelling.name(time) + ")"));
        Stream.of("window.gap", "window.slide", "window.step", "window.size", "window.offset")
                .map(options::number)
                .filter(millis -> millis != 0)
                .forEach(millis -> arguments.add(SqlSpelling.interval(millis)));
        String function =
                Map.of("tumbling", "TUMBLE", "sliding", "HOP").getOrDefault(kind, kind.toUpperCase(Locale.ROOT));
        return "TABLE(" + function + "(" + arguments.get(0) + ",\n"
                + SqlSpelling.clause(" ", arguments.subList(1, arguments.size())) + "))";
    }
}
