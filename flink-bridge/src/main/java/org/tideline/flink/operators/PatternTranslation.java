package org.tideline.flink.operators;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.cep.CEP;
import org.apache.flink.cep.functions.PatternProcessFunction;
import org.apache.flink.cep.functions.TimedOutPartialMatchHandler;
import org.apache.flink.cep.nfa.aftermatch.AfterMatchSkipStrategy;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.cep.pattern.conditions.SimpleCondition;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.util.Collector;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Condition;
import org.tideline.engine.pipeline.Port;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.flink.node.Translation;

/** Flink CEP. Its steps are named by their numbers, since it gives some signs in names a meaning. */
final class PatternTranslation implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        Spec spec = node.spec();
        List<NodeProperties> steps = node.properties().items("steps");
        Pattern<Row, Row> pattern = taking(Pattern.begin("0", skipOf(node.properties())), steps.get(0), spec);
        for (int index = 1; index < steps.size(); index++) {
            pattern = taking(linked(pattern, Integer.toString(index), steps.get(index)), steps.get(index), spec);
        }
        if (node.properties().has("within")) {
            pattern = pattern.within(Duration.ofMillis(node.properties().millis("within")));
        }
        List<String> names = steps.stream().map(step -> step.text("name")).toList();
        return node.ports(CEP.pattern(node.keyed(0), pattern)
                .inEventTime()
                .sideOutputLateData(spec.tag(Port.LATE))
                .process(new Matches(spec, names, node.key(0)), spec.type()));
    }

    private static AfterMatchSkipStrategy skipOf(NodeProperties node) {
        return switch (node.text("skip")) {
            case "toNext" -> AfterMatchSkipStrategy.skipToNext();
            case "pastLast" -> AfterMatchSkipStrategy.skipPastLastEvent();
            default -> AfterMatchSkipStrategy.noSkip();
        };
    }

    private static Pattern<Row, Row> linked(Pattern<Row, Row> before, String name, NodeProperties step) {
        return switch (step.text("link")) {
            case "followedBy" -> before.followedBy(name);
            case "followedByAny" -> before.followedByAny(name);
            case "notNext" -> before.notNext(name);
            case "notFollowedBy" -> before.notFollowedBy(name);
            default -> before.next(name);
        };
    }

    private static Pattern<Row, Row> taking(Pattern<Row, Row> pattern, NodeProperties step, Spec spec) {
        String sql = step.find("where", String.class).orElse("TRUE");
        Lazy<Condition> where = new Lazy<>(() -> new Condition(spec.compile(sql)));
        Pattern<Row, Row> one = pattern.where(
                SimpleCondition.of(row -> spec.locating(() -> where.get().holds(row, new Cell()))));
        String times = step.text("times").strip();
        if (times.equals("1")) {
            return one;
        }
        int least = Integer.parseInt(times.replace("+", ""));
        Pattern<Row, Row> several =
                !times.endsWith("+") ? one.times(least) : least == 1 ? one.oneOrMore() : one.timesOrMore(least);
        return step.is("consecutive", true) ? several.consecutive() : several;
    }

    private static final class Matches extends PatternProcessFunction<Row, Row>
            implements TimedOutPartialMatchHandler<Row> {
        private final Spec spec;
        private final List<String> names;
        private final KeySelector<Row, List<?>> key;

        Matches(Spec spec, List<String> names, KeySelector<Row, List<?>> key) {
            this.spec = spec;
            this.names = names;
            this.key = key;
        }

        @Override
        public void processMatch(Map<String, List<Row>> match, Context context, Collector<Row> out) throws Exception {
            out.collect(rowOf(match, context.timestamp()));
        }

        @Override
        public void processTimedOutMatch(Map<String, List<Row>> match, Context context) throws Exception {
            context.output(spec.tag("timeout"), rowOf(match, context.timestamp()));
        }

        private Row rowOf(Map<String, List<Row>> match, long time) throws Exception {
            Row result =
                    Rows.startingWith(key.getKey(requireNonNull(match.get("0")).get(0)), time, spec);
            match.forEach((step, rows) -> result.set(
                    result.schema().indexOf(names.get(Integer.parseInt(step))),
                    rows.stream().map(Row::byName).toList()));
            return result;
        }
    }
}
