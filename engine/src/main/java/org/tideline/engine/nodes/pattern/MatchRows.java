package org.tideline.engine.nodes.pattern;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.trace.MatchEnd;
import org.tideline.engine.trace.TraceEvent;

/** Ends matches. One that is complete or has timed out leaves as a row: its key, and each step's rows as an ARRAY. */
final class MatchRows {
    /** In place of a row's number, where the passing of time ends a match. */
    static final long BY_TIME = -1;

    private final List<Step> steps;
    private final List<String> names;
    private final int keyFields;
    private final OperatorContext context;
    private final Row result;

    MatchRows(StreamShape input, List<Step> steps, OperatorContext context) {
        this.steps = steps;
        this.context = context;
        names = taking(steps);
        keyFields = input.key().size();
        result = new Row(shape(input, steps).schema());
    }

    static StreamShape shape(StreamShape input, List<Step> steps) {
        List<Field> fields = new ArrayList<>(RowKey.fields(input));
        taking(steps).forEach(name -> fields.add(new Field(name, new Type.ArrayOf(new Type.RowOf(input.schema())))));
        return new StreamShape(new Schema(fields), List.of(), true, false);
    }

    static Map<String, List<Object>> byStep(List<Step> steps, Trail trail) {
        Map<String, List<Object>> rows = new LinkedHashMap<>();
        for (Trail stage : trail.stages()) {
            rows.computeIfAbsent(steps.get(stage.step).name(), name -> new ArrayList<>())
                    .add(stage.last.row().byName());
        }
        return rows;
    }

    void complete(Object key, Match match, long cause, long time) {
        end(key, match, MatchEnd.COMPLETED, cause);
        emit(Port.MAIN, key, match, time);
    }

    void timeOut(Object key, Match match, long time) {
        end(key, match, MatchEnd.TIMED_OUT, BY_TIME);
        emit(PatternType.TIMEOUT, key, match, time);
    }

    void end(Object key, Match match, MatchEnd end, long cause) {
        if (context.isTraced()) {
            context.trace(new TraceEvent.MatchEnded(context.nodeId(), key, match.id(), end, cause));
        }
    }

    private void emit(String port, Object key, Match match, long time) {
        Output output = context.output(port);
        if (context.isTraced()) {
            List<Long> numbers = match.trail().stages().stream()
                    .map(stage -> stage.last.number())
                    .toList();
            context.trace(new TraceEvent.RowsMatched(context.nodeId(), key, numbers));
        } else if (!output.isWired()) {
            return;
        }
        RowKey.write(key, keyFields, result);
        Map<String, List<Object>> rows = byStep(steps, match.trail());
        for (int index = 0; index < names.size(); index++) {
            result.set(keyFields + index, rows.get(names.get(index)));
        }
        result.setTime(time);
        output.emit(result);
    }

    private static List<String> taking(List<Step> steps) {
        return steps.stream().filter(step -> !step.isNegative()).map(Step::name).toList();
    }
}
