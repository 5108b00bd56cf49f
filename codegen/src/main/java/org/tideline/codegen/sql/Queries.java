package org.tideline.codegen.sql;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tideline.codegen.graph.Clocks;
import org.tideline.codegen.graph.Lineage;
import org.tideline.codegen.graph.Stage;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.expression.Excerpt;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.expression.Tokens;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;

/** A {@code sql} node: its query as the user wrote it. */
final class Queries {
    private Queries() {}

    static void quote(Place place, List<Stage> stages) {
        Stage stage = place.stage();
        List<Stage> steps = stages.stream()
                .filter(step ->
                        step.planned().isStep() && step.planned().owner().equals(stage.id()))
                .toList();
        for (Stage step : steps) {
            Clocks.remark(step, place.script().translation());
            expressionsOf(step).forEach(syntax -> Phrases.requireNoZone(syntax, stage.zone()));
        }
        String query = Phrases.mended(statement(place.options().text("query")));
        List<String> aliases = new ArrayList<>();
        for (Port port : new LinkedHashSet<>(place.inputs())) {
            Relation input = place.script().relation(port);
            String table = SqlSpelling.name(port.toString());
            if (!port.isMain()) {
                query = query.replaceAll(
                        "(?<![\\w`])`?" + Pattern.quote(port.node()) + "`?\\." + port.name() + "\\b(?!`)",
                        Matcher.quoteReplacement(table));
            }
            String time = input.time();
            boolean addsTime = stage.mentions(Scope.ROW_TIME)
                    && time != null
                    && !time.equals(Scope.ROW_TIME)
                    && FieldPath.find(place.script().shapeOf(port).schema(), Scope.ROW_TIME)
                            .isEmpty();
            if (addsTime || !input.name().equals(port.toString())) {
                aliases.add("%s AS (SELECT *%s FROM %s)"
                        .formatted(
                                table,
                                addsTime
                                        ? ", "
                                                + Phrase.column(input.requireTime())
                                                        .as(Scope.ROW_TIME)
                                                        .sql()
                                        : "",
                                input.sql()));
            }
        }
        StreamShape result = stage.output();
        boolean windowed = steps.stream().anyMatch(step -> step.type().startsWith("window")) && !result.retracting();
        place.view(
                aliases.isEmpty()
                        ? query
                        : "WITH " + String.join(",\n  ", aliases) + "\nSELECT * FROM (\n" + query + ")",
                "",
                Lineage.timeOf(result)
                        .map(time -> result.schema().field(time.index()).name())
                        .orElse(null),
                windowed);
    }

    /** Without a semicolon or a comment at its end. */
    private static String statement(String query) {
        List<Excerpt> tokens = Tokens.of(query).stream()
                .filter(token -> !token.text().equals(";"))
                .toList();
        return query.substring(0, tokens.get(tokens.size() - 1).range().end()).strip();
    }

    private static Stream<Syntax> expressionsOf(Stage step) {
        return Stream.of(
                        Stream.concat(
                                        step.options().findText("where").stream(),
                                        step.options().named("set").values().stream())
                                .map(sql -> Syntax.of(sql, step.scope())),
                        step.aggregates().values().stream()
                                .flatMap(call ->
                                        Stream.concat(call.arguments().stream(), Stream.ofNullable(call.filter()))))
                .flatMap(Function.identity());
    }
}
