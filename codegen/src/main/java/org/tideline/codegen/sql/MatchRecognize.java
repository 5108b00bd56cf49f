package org.tideline.codegen.sql;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Lineage;
import org.tideline.codegen.graph.Options;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** A pattern whose steps each take one row. MATCH_RECOGNIZE cannot give the rows of a loop. */
final class MatchRecognize {
    private static final Texts TEXTS = Texts.of(MatchRecognize.class);

    private final Place place;
    private final Schema rows;
    private final List<String> variables = new ArrayList<>();
    private final List<String> definitions = new ArrayList<>();
    private final List<String> measures = new ArrayList<>();
    private final List<String> taken;

    MatchRecognize(Place place) {
        this.place = place;
        rows = place.stage().input().schema();
        taken = new ArrayList<>(rows.names());
    }

    void translate() {
        Options options = place.options();
        if (Lineage.keyOf(place.stage().input()).stream()
                .anyMatch(part -> !requireNonNull(part.field()).nested().isEmpty())) {
            throw new Inexpressible(TEXTS.message("key.nested"));
        }
        List<Phrase> key = place.key(0, place.phrases());
        List<Phrase> values = new ArrayList<>(key);
        for (Options step : options.items("steps")) {
            values.add(step(step, "S" + (values.size() - key.size() + 1)));
        }
        List<Phrase> items = place.named(values);
        String time = place.stage().needsTime(Port.MAIN)
                ? place.addTime(items, Phrase.ofSql(measure("MATCH_ROWTIME()", "matched")))
                : null;
        String clauses = Stream.of(
                        key.isEmpty() ? "" : Phrase.clause("PARTITION BY", key),
                        "ORDER BY " + SqlSpelling.name(place.input().requireTime()),
                        SqlSpelling.clause("MEASURES", measures),
                        "AFTER MATCH SKIP " + (options.is("skip", "pastLast") ? "PAST LAST ROW" : "TO NEXT ROW"),
                        "PATTERN (" + String.join(" ", variables) + ")",
                        options.has("within") ? "WITHIN " + SqlSpelling.interval(options.number("within")) : "",
                        SqlSpelling.clause("DEFINE", definitions))
                .filter(clause -> !clause.isEmpty())
                .collect(Collectors.joining("\n"));
        place.view(
                Phrase.clause("SELECT", items) + "\nFROM " + place.input().sql() + " MATCH_RECOGNIZE (\n" + clauses
                        + ")",
                "",
                time,
                false);
    }

    /** Gives the step's row, as an ARRAY of one. */
    private Phrase step(Options step, String variable) {
        String link = variables.isEmpty() ? "next" : step.text("link");
        if (!step.text("times").strip().equals("1") || !(link.equals("next") || link.equals("followedBy"))) {
            throw new Inexpressible(TEXTS.message("pattern.step", Hints.excerpt(step.text("name"))));
        }
        if (link.equals("followedBy") && step.has("where")) {
            String gap = "BEFORE_" + variable;
            variables.add(gap + "*?");
            definitions.add(gap + " AS (" + condition(step, gap) + ") IS NOT TRUE");
        }
        variables.add(variable);
        definitions.add(variable + " AS " + condition(step, variable));
        List<String> fields = rows.names().stream()
                .map(name -> measure(
                        variable + "." + SqlSpelling.name(name), variable.toLowerCase(Locale.ROOT) + "_" + name))
                .toList();
        return Phrase.ofSql("ARRAY[CAST(ROW(%s)\n    AS %s)]"
                .formatted(String.join(", ", fields), SqlSpelling.type(new Type.RowOf(rows))));
    }

    private String condition(Options step, String variable) {
        Phrases own = place.phrases(0, name -> Phrase.ofSql(variable + "." + SqlSpelling.name(name)));
        return step.findText("where")
                .map(sql -> own.of(Syntax.of(sql, place.stage().scope())).sql())
                .orElse("TRUE");
    }

    private String measure(String value, String wanted) {
        String name = Place.free(wanted, taken);
        taken.add(name);
        measures.add(value + " AS " + SqlSpelling.name(name));
        return SqlSpelling.name(name);
    }
}
