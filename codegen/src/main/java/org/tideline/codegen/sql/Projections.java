package org.tideline.codegen.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Lineage;
import org.tideline.codegen.syntax.Chains;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Texts;
import org.tideline.engine.windowing.WindowFields;

/** The nodes that keep no state. */
final class Projections {
    private static final Texts TEXTS = Texts.of(Projections.class);

    private Projections() {}

    static void filter(Place place) {
        Relation input = place.input();
        Phrase condition = place.phrases().of(place.stage().expression("where"));
        String all = "SELECT * FROM " + input.sql() + "\nWHERE ";
        place.view(
                all + condition.sql(), place.calls("where(" + condition.api() + ")"), input.time(), input.windowed());
        if (place.stage().isWired("rejected")) {
            place.script()
                    .view(
                            place,
                            "rejected",
                            new SqlScript.View(
                                    all + "(" + condition.sql() + ") IS NOT TRUE",
                                    place.calls("where(" + condition.api() + ".isNotTrue())"),
                                    input.time(),
                                    input.windowed()));
        }
    }

    static void map(Place place) {
        Schema output = place.stage().output().schema();
        List<Syntax> sources = Lineage.ofMap(place.stage());
        List<Phrase> values = IntStream.range(0, output.size())
                .mapToObj(index -> place.phrases()
                        .stored(sources.get(index), output.field(index).type()))
                .toList();
        Place.Projection result = place.project(values);
        boolean keepsWindows =
                result.items().containsAll(List.of(Phrase.column(WindowFields.START), Phrase.column(WindowFields.END)));
        place.view(
                Phrase.clause("SELECT", result.items()) + "\nFROM "
                        + place.input().sql(),
                place.calls("select(" + Phrase.api(result.items()) + ")"),
                result.time(),
                place.input().windowed() && keepsWindows);
    }

    static void flatMap(Place place) {
        Schema input = place.stage().input().schema();
        Schema output = place.stage().output().schema();
        int position = output.indexOf(place.options().text("as"));
        if (output.field(position).type() instanceof Type.RowOf) {
            throw new Inexpressible(TEXTS.message("unnest.rows"));
        }
        String element = Place.free("item", input.names());
        Place.Projection result = place.project(IntStream.range(0, output.size())
                .mapToObj(index -> Phrase.column(
                        index == position ? element : input.field(index).name()))
                .toList());
        Phrase array = place.phrases()
                .stored(
                        place.stage().expression("each"),
                        new Type.ArrayOf(output.field(position).type()));
        place.view(
                "%s\nFROM %s\nCROSS JOIN UNNEST(%s)\n  AS %s(%s)"
                        .formatted(
                                Phrase.clause("SELECT", result.items()),
                                place.input().sql(),
                                array.sql(),
                                Place.free("elements", List.of(place.input().name())),
                                SqlSpelling.name(element)),
                "",
                result.time(),
                false);
    }

    /** A key is no step of its own: the nodes that follow group or partition by it. */
    static void keyBy(Place place) {
        List<Phrase> key = Lineage.keyOf(place.stage().output()).stream()
                .map(place.phrases()::of)
                .toList();
        place.script().connect(new Port(place.stage().id(), Port.MAIN), place.input());
        place.script()
                .explain(
                        place.stage(),
                        TEXTS.text("key"),
                        Phrase.clause("GROUP BY", key),
                        place.calls("groupBy(" + Phrase.api(key) + ")"));
    }

    static void union(Place place) {
        Schema output = place.stage().output().schema();
        List<Relation> inputs =
                IntStream.range(0, place.inputs().size()).mapToObj(place::input).toList();
        boolean timed = inputs.stream().allMatch(input -> input.time() != null);
        String shared = output.names().stream()
                .filter(name -> inputs.stream().allMatch(input -> name.equals(input.time())))
                .findFirst()
                .orElse(null);
        List<String> selects = new ArrayList<>();
        List<String> tables = new ArrayList<>();
        String time = shared;
        for (int input = 0; input < inputs.size(); input++) {
            List<Phrase> items = place.named(widened(place, input, shared));
            if (shared == null && timed) {
                time = place.addTime(items, Phrase.column(inputs.get(input).requireTime()));
            }
            selects.add(Phrase.clause("SELECT", items) + "\nFROM "
                    + inputs.get(input).sql());
            tables.add(inputs.get(input).variable() + ".select(" + Phrase.api(items) + ")");
        }
        String api = Chains.of(
                tables.get(0),
                tables.stream().skip(1).map(table -> "unionAll(" + table + ")").toList());
        place.view(String.join("\nUNION ALL\n", selects), api, time, false);
    }

    /** Flink unites a time attribute only with another. */
    private static List<Phrase> widened(Place place, int input, @Nullable String sharedTime) {
        Schema output = place.stage().output().schema();
        List<Optional<FieldPath>> own = Lineage.ofUnion(place.stage(), input);
        Phrases phrases = place.phrases(input, Phrase::column);
        List<Phrase> values = new ArrayList<>();
        for (Field field : output.fields()) {
            boolean materialised =
                    field.type() == Type.Scalar.TIMESTAMP && !field.name().equals(sharedTime);
            values.add(own.get(values.size())
                    .map(path -> materialised || !path.type().equals(field.type())
                            ? phrases.of(path).cast(field.type())
                            : phrases.of(path))
                    .orElseGet(() -> Phrase.nullOf(field.type())));
        }
        return values;
    }
}
