package org.tideline.engine.nodes.process;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tideline.engine.buffer.ExpiringTable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.Need;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Runs a list of steps on each row and another on each timer, with named state values for each key. */
public final class ProcessType implements OperatorType {
    private static final Texts TEXTS = Texts.of(ProcessType.class);
    private static final Parameter<Map<String, String>> STATE = Parameter.of(
                    TEXTS, "state", new ValueKind.Named(ValueKind.Named.Entry.TYPE))
            .orElse(Map.of());
    private static final Parameter<List<Arguments>> ON_ROW =
            Parameter.of(TEXTS, "onRow", StepReader.STEPS).mandatory();
    private static final Parameter<List<Arguments>> ON_TIMER =
            Parameter.of(TEXTS, "onTimer", StepReader.STEPS).orElse(List.of());
    private static final PropertyTree COUNTING = PropertyTree.EMPTY
            .with(STATE.path(), Map.of("seen", "BIGINT"))
            .with(
                    ON_ROW.path(),
                    List.of(
                            PropertyTree.EMPTY
                                    .with("do", "set")
                                    .with("name", "seen")
                                    .with("to", "COALESCE(seen, 0) + 1")
                                    .members(),
                            PropertyTree.EMPTY
                                    .with("do", "emit")
                                    .with("fields.seen", "seen")
                                    .members()));
    private static final Description DESCRIPTION = new Description(
            "process",
            TEXTS,
            Category.STATE,
            Description.Inputs.ONE,
            List.of(Port.MAIN, StepReader.SIDE),
            List.of(STATE, ON_ROW, ON_TIMER, ExpiringTable.TTL.tuckedAway()),
            List.of(new Preset("process", TEXTS, COUNTING)));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return TEXTS.message("summary", allSteps(arguments).count());
    }

    @Override
    public Blueprint plan(Planning node) {
        node.require(Need.KEYS, Need.NO_RETRACTIONS);
        Schema state = stateOf(node.arguments());
        Routine onRow = routine(node, state, false);
        Routine onTimer = routine(node, state, true);
        List<Action.Emit> emits = Stream.concat(onRow.steps().stream(), onTimer.steps().stream())
                .map(Action.Step::action)
                .filter(Action.Emit.class::isInstance)
                .map(Action.Emit.class::cast)
                .toList();
        Map<String, StreamShape> ports = new LinkedHashMap<>();
        DESCRIPTION
                .ports()
                .forEach(port -> ports.put(
                        port,
                        Emitter.shape(emits.stream()
                                .filter(emit -> emit.port().equals(port))
                                .toList())));
        return new Blueprint(
                List.copyOf(ports.values()),
                context -> new ProcessOperator(node, state, onRow, onTimer, ports, context));
    }

    /** The values that each key keeps. */
    public static Schema stateOf(Arguments arguments) {
        List<Field> values = new ArrayList<>();
        List<String> types =
                Stream.of(Type.Scalar.values()).map(Type.Scalar::name).toList();
        arguments
                .get(STATE)
                .forEach((name, type) -> values.add(new Field(
                        name,
                        Type.Scalar.named(type)
                                .orElseThrow(() -> new PropertyException(
                                        STATE.path() + "." + name,
                                        TEXTS.message(
                                                "state.unknownType",
                                                Hints.excerpt(type),
                                                Hints.nearest(type, types)))))));
        return new Schema(values);
    }

    /** The steps for a row, or those for a timer. */
    public static Routine routine(Planning node, Schema state, boolean onTimer) {
        StreamShape input = node.input();
        List<Field> fields =
                new ArrayList<>(onTimer ? RowKey.fields(input) : input.schema().fields());
        int firstState = fields.size();
        fields.addAll(state.fields());
        List<String> whole = new Schema(onTimer ? fields : input.schema().fields()).names();
        fields.addAll(Routine.CLOCKS);
        fields.addAll(onTimer ? Routine.TIMER : List.of());
        Schema readable = new Schema(fields);
        for (int index = firstState; index < fields.size(); index++) {
            if (readable.indexOf(fields.get(index).name()) < index) {
                throw new PropertyException(
                        STATE.path(),
                        TEXTS.message("state.nameTaken", fields.get(index).name()));
            }
        }
        boolean timed = onTimer ? allSteps(node.arguments()).noneMatch(StepReader::usesProcessingTime) : input.timed();
        StepReader reader = new StepReader(
                node.scope(new StreamShape(readable, List.of(), timed, false)), state, input.key(), whole);
        return new Routine(
                node.arguments().eachOf(onTimer ? ON_TIMER : ON_ROW, reader::read), readable, firstState, whole);
    }

    private static Stream<Arguments> allSteps(Arguments arguments) {
        return Stream.concat(arguments.get(ON_ROW).stream(), arguments.get(ON_TIMER).stream());
    }
}
