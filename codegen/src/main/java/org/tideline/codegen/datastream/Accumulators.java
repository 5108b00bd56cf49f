package org.tideline.codegen.datastream;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tideline.codegen.expression.Code;
import org.tideline.codegen.expression.JavaExpressions;
import org.tideline.codegen.expression.Value;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.syntax.Identifiers;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.text.Texts;

/** The AggregateFunction of a window or an aggregate node. Its accumulator, {@code totals}, has typed fields. */
final class Accumulators {
    private static final Texts TEXTS = Texts.of(Accumulators.class);

    private final Site site;
    private final JavaExpressions java;
    private final boolean retracting;
    private final Identifiers names;
    private final List<String> fields = new ArrayList<>();
    private final List<String> additions = new ArrayList<>();
    private final List<String> merges = new ArrayList<>();
    private final List<String> results = new ArrayList<>();
    private final String function;

    /** One aggregate, with its argument as the accumulator holds it. */
    private record Call(String name, Syntax.Aggregate syntax, Type type, Value argument, String condition) {}

    Accumulators(Site site) {
        this.site = site;
        java = site.expressions();
        retracting = site.stage().input().retracting();
        names = new Identifiers(retracting ? List.of("rows") : List.of());
        Schema output = site.stage().output().schema();
        site.stage()
                .aggregates()
                .forEach((name, syntax) -> results.add(resultOf(
                        call(name, syntax), output.field(output.indexOf(name)).type())));
        if (fields.isEmpty() && !retracting) {
            count("rows", "true");
        }
        function = site.function(
                "Aggregates",
                new Template("aggregate")
                        .with("retracting", retracting)
                        .with("fields", fields)
                        .with(
                                "additions",
                                additions.stream().flatMap(String::lines).toList())
                        .with("merges", merges));
    }

    String function() {
        return function;
    }

    /** The Java of each aggregate's value. */
    List<String> results() {
        return results;
    }

    private Call call(String name, Syntax.Aggregate syntax) {
        Type type = syntax.arguments().isEmpty()
                ? Type.Scalar.BOOLEAN
                : syntax.arguments().get(0).type().carrier();
        Type held = syntax.function().equals("PERCENTILE") ? Type.Scalar.DOUBLE : type;
        Value argument = syntax.arguments().isEmpty()
                ? Value.certain("true", type)
                : java.value(syntax.arguments().get(0)).storedAs(held);
        Syntax filter = syntax.filter();
        Code condition =
                filter == null ? argument.present() : Code.all(List.of(java.condition(filter), argument.present()));
        return new Call(name, syntax, held, argument, condition.text());
    }

    private String resultOf(Call call, Type result) {
        boolean distinct = call.syntax.distinct();
        String function = call.syntax.function();
        return switch (function) {
            case "COUNT" -> distinct ? "(long) " + distinct(call) + ".size()" : count(call.name, call.condition);
            case "SUM", "AVG" -> distinct ? distinctSum(call, result) : sum(call, result);
            case "MIN", "MAX" -> extreme(call, function.toLowerCase(Locale.ROOT));
            case "PERCENTILE" ->
                "Sql.percentile(%s, %s)"
                        .formatted(
                                tally(call), java.stored(call.syntax.arguments().get(1), Type.Scalar.DOUBLE));
            case "FIRST_VALUE", "LAST_VALUE", "ARRAY_AGG", "LISTAGG" -> inOrder(call);
            default -> throw new Inexpressible(TEXTS.message("aggregate.unknown", function));
        };
    }

    private String count(String name, String condition) {
        String count = field("long", name, "", "totals.%1$s += other.%1$s;");
        add(condition, count + (retracting ? " += sign;" : "++;"));
        return count;
    }

    private String sum(Call call, Type result) {
        String sum = field(
                result == Type.Scalar.BIGINT ? "long" : "double", call.name + " sum", "", "totals.%1$s += other.%1$s;");
        String count = field("long", call.name + " count", "", "totals.%1$s += other.%1$s;");
        Code value = call.argument.code();
        add(
                call.condition,
                retracting
                        ? "%s += sign * %s;\n%s += sign;".formatted(sum, value.at(Code.Level.UNARY), count)
                        : "%s += %s;\n%s++;".formatted(sum, value, count));
        return count + " == 0 ? null : " + sum + (call.syntax.function().equals("AVG") ? " / " + count : "");
    }

    private String distinctSum(Call call, Type result) {
        String values = distinct(call);
        String each =
                result == Type.Scalar.BIGINT ? "mapToLong(Number::longValue)" : "mapToDouble(Number::doubleValue)";
        return "%s.isEmpty() ? null : %s.stream().%s.sum()%s"
                .formatted(
                        values, values, each, call.syntax.function().equals("AVG") ? " / " + values + ".size()" : "");
    }

    private String extreme(Call call, String which) {
        boolean text = call.type == Type.Scalar.STRING;
        if (retracting) {
            return "%1$s.isEmpty() ? null : Collections.%2$s(%1$s%3$s)"
                    .formatted(distinct(call), which, text ? ", Sql::compare" : "");
        }
        String better = "Sql." + which + (text ? "Text" : "");
        String best = field(typeOf(call), call.name, "", "totals.%1$s = " + better + "(totals.%1$s, other.%1$s);");
        add(call.condition, "%1$s = %2$s(%1$s, %3$s);".formatted(best, better, call.argument.code()));
        return best;
    }

    /** The Java of the set of the values. */
    private String distinct(Call call) {
        if (retracting) {
            return tally(call) + ".keySet()";
        }
        String values =
                field("Set<" + typeOf(call) + ">", call.name, " = new HashSet<>()", "totals.%1$s.addAll(other.%1$s);");
        add(call.condition, values + ".add(" + call.argument.code() + ");");
        return values;
    }

    private String tally(Call call) {
        String counts = field(
                "Map<" + typeOf(call) + ", Long>",
                call.name,
                " = new HashMap<>()",
                "other.%1$s.forEach((value, times) -> Sql.tally(totals.%1$s, value, times));");
        add(
                call.condition,
                "Sql.tally(%s, %s, %s);".formatted(counts, call.argument.code(), retracting ? "sign" : "1"));
        return counts;
    }

    private String inOrder(Call call) {
        String function = call.syntax.function();
        if (retracting || site.options().is("window.kind", "session")) {
            throw new Inexpressible(TEXTS.message("aggregate.order", function));
        }
        Code value = call.argument.code();
        if (function.endsWith("_VALUE")) {
            boolean first = function.equals("FIRST_VALUE");
            String kept = field(
                    typeOf(call),
                    call.name,
                    "",
                    first
                            ? "totals.%1$s = totals.%1$s == null ? other.%1$s : totals.%1$s;"
                            : "totals.%1$s = other.%1$s == null ? totals.%1$s : other.%1$s;");
            String assignment = kept + " = " + value + ";";
            add(call.condition, first ? "if (" + kept + " == null) {\n    " + assignment + "\n}" : assignment);
            return kept;
        }
        String list = field(
                "List<" + typeOf(call) + ">", call.name, " = new ArrayList<>()", "totals.%1$s.addAll(other.%1$s);");
        add(call.condition, list + ".add(" + value + ");");
        String values = call.syntax.distinct() ? list + ".stream().distinct().toList()" : list;
        List<Syntax> arguments = call.syntax.arguments();
        String separator = arguments.size() > 1 ? java.stored(arguments.get(1), Type.Scalar.STRING) : "\",\"";
        return list + ".isEmpty() ? null : "
                + (function.equals("LISTAGG")
                        ? "String.join(" + separator + ", " + values + ")"
                        : "new ArrayList<>(" + values + ")");
    }

    private String typeOf(Call call) {
        return site.classes().javaType(call.type, call.name);
    }

    private String field(String type, String wanted, String initially, String merge) {
        String name = names.member(wanted, "total");
        fields.add(type + " " + name + initially);
        merges.add(merge.formatted(name));
        return "totals." + name;
    }

    private void add(String condition, String statements) {
        additions.add(Transforms.guarded(new Code(condition, Code.Level.CHOICE), statements));
    }
}
