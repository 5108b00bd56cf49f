package org.tideline.codegen.datastream;

import java.util.ArrayList;
import java.util.List;
import org.tideline.codegen.expression.Code;
import org.tideline.codegen.expression.JavaExpressions;
import org.tideline.codegen.graph.Lineage;
import org.tideline.codegen.syntax.Chains;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.pipeline.Port;

/** The nodes with two keyed inputs. */
final class Joins {
    private static final String[] SIDES = {"left", "right"};

    private Joins() {}

    static void connect(Site site) {
        List<String> control = rightFields(site).stream()
                .map(field -> "right == null ? null : " + field)
                .toList();
        String function = site.function(
                "Function",
                new Template("connect")
                        .with("key", site.keyType())
                        .with("right", site.input(1).type())
                        .with("out", site.result())
                        .with(
                                "result",
                                site.result().create("", site.input().type().fieldsOf("left"), control)));
        site.operator(
                site.keyed(0), "connect(" + Chains.onOneLine(site.keyed(1)) + ")", "process(new " + function + "())");
    }

    static void inInterval(Site site) {
        boolean diverts = site.stage().isWired(Port.LATE);
        String leftTag = diverts ? site.tag("late left", site.input(0).type()) : "";
        String rightTag = diverts ? site.tag("late right", site.input(1).type()) : "";
        String function = site.function(
                "Join",
                new Template("interval-join")
                        .with("right", site.input(1).type())
                        .with("out", site.result())
                        .with("result", pair(site, List.of())));
        String left = matchable(site, 0);
        String right = matchable(site, 1);
        site.operator(
                left,
                "intervalJoin(" + Chains.onOneLine(right) + ")",
                "between(%s, %s)"
                        .formatted(
                                JavaText.duration(site.options().number("lower")),
                                JavaText.duration(site.options().number("upper"))),
                diverts ? "sideOutputLeftLateData(" + leftTag + ")" : "",
                diverts ? "sideOutputRightLateData(" + rightTag + ")" : "",
                "process(new " + function + "())");
        if (diverts) {
            String leftRows = Chains.of(site.sideOutput(leftTag), "map(row -> " + alone(site, 0, "row") + ")")
                    + site.helper("late-left");
            String rightRows = Chains.of(site.sideOutput(rightTag), "map(row -> " + alone(site, 1, "row") + ")")
                    + site.helper("late-right");
            site.stream(Port.LATE, Chains.of(leftRows, "union(" + Chains.nested(rightRows) + ")"));
        }
    }

    /** Flink's own join of windows is this union too, but it tells its function nothing of the window. */
    static void inWindow(Site site) {
        String function = site.function(
                "Join",
                new Template("window-join")
                        .with("key", site.keyType())
                        .with("right", site.input(1).type())
                        .with("out", site.result())
                        .with("result", pair(site, Windows.BOUNDS)));
        String either = function + ".Side";
        boolean diverts = site.stage().isWired(Port.LATE);
        String tag = diverts ? site.tag(Port.LATE, either) : "";
        List<String> sides = new ArrayList<>();
        for (int input = 0; input < SIDES.length; input++) {
            String wrap = "map(row -> new %s(%s))".formatted(either, input == 0 ? "row, null" : "null, row");
            sides.add(site.declare(
                    "DataStream<" + either + ">",
                    variableOf(site, input),
                    Chains.of(withKeys(site, input), wrap) + site.helper(SIDES[input])));
        }
        site.operator(
                sides.get(0),
                "union(" + sides.get(1) + ")",
                "keyBy(pair -> pair.left() != null ? %s : %s)"
                        .formatted(site.keyOf(0, "pair.left()"), site.keyOf(1, "pair.right()")),
                "window(" + Windows.assigner(site.options()) + ")",
                Windows.lateness(site.options()),
                diverts ? "sideOutputLateData(" + tag + ")" : "",
                "process(new " + function + "())");
        if (diverts) {
            String unwrap = "map(pair -> pair.left() != null ? %s : %s)"
                    .formatted(alone(site, 0, "pair.left()"), alone(site, 1, "pair.right()"));
            site.stream(Port.LATE, Chains.of(site.sideOutput(tag), unwrap) + site.helper(Port.LATE));
        }
    }

    /** An input as a KeyedStream of the rows that can match. */
    private static String matchable(Site site, int input) {
        if (site.options().is("matchNullKeys", true)) {
            return site.keyed(input);
        }
        return site.declare(
                "KeyedStream<%s, %s>".formatted(site.input(input).type(), site.keyType()),
                variableOf(site, input),
                Chains.of(withKeys(site, input), "keyBy(row -> " + site.keyOf(input, "row") + ")"));
    }

    private static String variableOf(Site site, int input) {
        return site.job().variable(site.stage().id() + " " + SIDES[input], "join");
    }

    private static String withKeys(Site site, int input) {
        if (site.options().is("matchNullKeys", true)) {
            return site.input(input).variable();
        }
        JavaExpressions java = site.expressions(input, "row", null);
        Code whole = Code.all(Lineage.keyOf(site.stage().input(input)).stream()
                .map(part -> java.value(part).present())
                .toList());
        return Chains.of(site.input(input).variable(), "filter(row -> " + whole + ")")
                + site.helper(SIDES[input] + "-keys");
    }

    private static String pair(Site site, List<String> following) {
        return site.result().create("", site.input().type().fieldsOf("left"), rightFields(site), following);
    }

    private static List<String> rightFields(Site site) {
        List<String> all = site.input(1).type().fieldsOf("right");
        return Lineage.ofRight(site.stage()).stream()
                .map(field -> all.get(field.index()))
                .toList();
    }

    private static String alone(Site site, int input, String variable) {
        return site.gather(site.typeOf(Port.LATE), Lineage.ofEither(site.stage(), input), input, variable);
    }
}
