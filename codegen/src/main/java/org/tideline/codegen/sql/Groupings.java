package org.tideline.codegen.sql;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.CaseUtils;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Lineage;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.syntax.Amount;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.text.Texts;
import org.tideline.engine.windowing.WindowFields;

/** The nodes that become a GROUP BY. */
final class Groupings {
    private static final Texts TEXTS = Texts.of(Groupings.class);
    private static final List<Phrase> BOUNDS =
            List.of(Phrase.column(WindowFields.START), Phrase.column(WindowFields.END));
    private static final Set<String> IN_THE_API =
            Set.of("COUNT", "SUM", "AVG", "MIN", "MAX", "FIRST_VALUE", "LAST_VALUE");

    private Groupings() {}

    static void aggregate(Place place) {
        List<Phrase> key = place.key(0, place.phrases());
        List<Phrase> items = place.named(key, aggregates(place, place.phrases()));
        String select = "select(" + Phrase.api(items) + ")";
        place.view(
                Phrase.clause("SELECT", items) + "\nFROM " + place.input().sql()
                        + (key.isEmpty() ? "" : "\n" + Phrase.clause("GROUP BY", key)),
                !suitsTheApi(place)
                        ? ""
                        : key.isEmpty() ? place.calls(select) : place.calls("groupBy(" + Phrase.api(key) + ")", select),
                null,
                false);
    }

    static void window(Place place) {
        Options options = place.options();
        boolean rows = options.is("output", "rows");
        if (!rows
                && options.has("window.slide")
                && options.number("window.size") % options.number("window.slide") != 0) {
            unevenHop(place);
            return;
        }
        WindowTable table = WindowTable.of(place, 0);
        List<Phrase> key = place.key(0, table.phrases());
        List<Phrase> leading = rows
                ? Lineage.fieldsOf(place.stage().input().schema()).stream()
                        .map(table.phrases()::of)
                        .toList()
                : key;
        List<Phrase> items = place.named(leading, BOUNDS, aggregates(place, table.phrases()));
        Phrase windowTime = Phrase.column(WindowTable.TIME);
        String time = place.addTime(items, windowTime);
        List<Phrase> groups = Stream.of(key, BOUNDS, time == null ? List.<Phrase>of() : List.of(windowTime))
                .flatMap(List::stream)
                .toList();
        place.view(
                WindowTable.with(List.of(table)) + Phrase.clause("SELECT", items) + "\nFROM " + table.call()
                        + (rows ? "" : "\n" + Phrase.clause("GROUP BY", groups)),
                rows ? "" : groupWindow(place),
                time,
                true);
    }

    /** The function HOP aggregates only if its size is a multiple of its slide. The older GROUP BY HOP takes any. */
    private static void unevenHop(Place place) {
        Options options = place.options();
        if (options.number("window.offset") != 0 || options.is("time", "processing")) {
            throw new Inexpressible(TEXTS.message("hop.uneven"));
        }
        String arguments = "(%s, %s, %s)"
                .formatted(
                        SqlSpelling.name(place.input().requireTime()),
                        SqlSpelling.interval(options.number("window.slide")),
                        SqlSpelling.interval(options.number("window.size")));
        List<Phrase> key = place.key(0, place.phrases());
        List<Phrase> bounds = List.of(Phrase.ofSql("HOP_START" + arguments), Phrase.ofSql("HOP_END" + arguments));
        List<Phrase> items = place.named(key, bounds, aggregates(place, place.phrases()));
        String time = place.addTime(items, Phrase.ofSql("HOP_ROWTIME" + arguments));
        List<Phrase> groups = Stream.concat(key.stream(), Stream.of(Phrase.ofSql("HOP" + arguments)))
                .toList();
        place.view(
                Phrase.clause("SELECT", items) + "\nFROM " + place.input().sql() + "\n"
                        + Phrase.clause("GROUP BY", groups),
                groupWindow(place),
                time,
                false);
    }

    /** The Table API's own windows know no offset, and do not cumulate. */
    private static String groupWindow(Place place) {
        Options options = place.options();
        if (!suitsTheApi(place)
                || options.number("window.offset") != 0
                || options.has("window.step")
                || options.is("time", "processing")) {
            return "";
        }
        String shape = switch (options.text("window.kind")) {
            case "tumbling" -> "Tumble.over(%s)".formatted(span(options.number("window.size")));
            case "sliding" ->
                "Slide.over(%s).every(%s)"
                        .formatted(span(options.number("window.size")), span(options.number("window.slide")));
            default -> "Session.withGap(%s)".formatted(span(options.number("window.gap")));
        };
        String name = Place.free("w", place.stage().input().schema().names());
        Phrase window = Phrase.column(name);
        List<Phrase> key = place.key(0, place.phrases());
        List<Phrase> bounds =
                List.of(new Phrase("", window.api() + ".start()"), new Phrase("", window.api() + ".end()"));
        List<Phrase> items = place.named(key, bounds, aggregates(place, place.phrases()));
        place.addTime(items, new Phrase("", window.api() + ".rowtime()"));
        return place.calls(
                "window(%s.on(%s).as(\"%s\"))"
                        .formatted(
                                shape,
                                Phrase.column(place.input().requireTime()).api(),
                                name),
                "groupBy("
                        + Phrase.api(
                                Stream.concat(Stream.of(window), key.stream()).toList()) + ")",
                "select(" + Phrase.api(items) + ")");
    }

    private static String span(long millis) {
        Amount amount = Amount.of(millis);
        return "lit(%s).%s()"
                .formatted(JavaText.whole(amount.count()), amount.unit().name().toLowerCase(Locale.ROOT));
    }

    private static boolean suitsTheApi(Place place) {
        return Lineage.keyOf(place.stage().input()).stream()
                        .allMatch(part -> requireNonNull(part.field()).nested().isEmpty())
                && place.stage().aggregates().values().stream()
                        .allMatch(call -> call.filter() == null && IN_THE_API.contains(call.function()));
    }

    private static List<Phrase> aggregates(Place place, Phrases phrases) {
        return place.stage().aggregates().values().stream()
                .map(call -> aggregate(call, place, phrases))
                .toList();
    }

    private static Phrase aggregate(Syntax.Aggregate call, Place place, Phrases phrases) {
        String function = call.function();
        boolean merges = place.options().has("window.gap")
                || place.options().has("window.slide")
                || place.options().has("window.step");
        if (function.endsWith("_VALUE") && merges) {
            throw new Inexpressible(TEXTS.message("aggregate.merging", function));
        }
        if (call.distinct()
                && place.options().has("window.kind")
                && Set.of("SUM", "AVG", "LISTAGG", "ARRAY_AGG").contains(function)) {
            throw new Inexpressible(TEXTS.message("aggregate.distinct", function));
        }
        if (function.equals("APPROX_COUNT_DISTINCT")
                || (merges && (function.equals("LISTAGG") || function.equals("ARRAY_AGG")))) {
            place.remark(
                    Remark.Kind.DIFFERS,
                    TEXTS.message(function.startsWith("APPROX") ? "aggregate.sketch" : "aggregate.order", function));
        }
        List<Phrase> arguments =
                new ArrayList<>(call.arguments().stream().map(phrases::of).toList());
        if (!arguments.isEmpty()) {
            Syntax first = call.arguments().get(0);
            boolean real = function.equals("AVG") && !place.options().is("wholeAverages", true);
            arguments.set(
                    0,
                    phrases.stored(
                            first, real ? Type.Scalar.DOUBLE : first.type().carrier()));
        }
        Syntax filter = call.filter();
        String listed =
                arguments.isEmpty() ? "*" : arguments.stream().map(Phrase::sql).collect(Collectors.joining(", "));
        List<String> conditions = new ArrayList<>(
                filter == null ? List.of() : List.of(phrases.of(filter).sql()));
        if (function.equals("ARRAY_AGG")) {
            conditions.replaceAll(condition -> "(" + condition + ")");
            conditions.add("(" + listed + ") IS NOT NULL");
        }
        // Flink has its sketch only in batch mode.
        boolean approximate = function.equals("APPROX_COUNT_DISTINCT");
        String sql = (approximate ? "COUNT" : function) + (call.distinct() || approximate ? "(DISTINCT " : "(") + listed
                + ")" + (conditions.isEmpty() ? "" : " FILTER (WHERE " + String.join(" AND ", conditions) + ")");
        String receiver = arguments.isEmpty() ? "lit(1)" : arguments.get(0).api();
        return new Phrase(
                sql,
                receiver + "." + CaseUtils.toCamelCase(function, false, '_') + "()"
                        + (call.distinct() ? ".distinct()" : ""));
    }
}
