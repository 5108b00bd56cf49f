package org.tideline.engine.nodes.sink;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.nodes.sink.SinkChart.Axis;
import org.tideline.engine.operator.RankField;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.windowing.WindowFields;

/** Finds the fields that a chart names, and chooses those that it leaves out. */
record ChartFields(StreamShape input) {
    private static final List<String> WINDOW = List.of(WindowFields.END, WindowFields.START);

    Axis named(Parameter<String> parameter, String name) {
        boolean isTime = name.equals(SinkChart.CLOCK) || (name.equals(Scope.ROW_TIME) && input.timed());
        return isTime && FieldPath.find(input.schema(), name).isEmpty()
                ? new Axis(name, null)
                : PropertyException.within(parameter.path(), () -> field(name));
    }

    /** Results that change are followed over the replay clock; others stand at their own time. */
    Axis time() {
        return input.retracting() || !input.timed()
                ? new Axis(SinkChart.CLOCK, null)
                : window().orElse(new Axis(Scope.ROW_TIME, null));
    }

    Axis category(Optional<Axis> series, Optional<Axis> y) {
        return key(series, y)
                .or(() -> first(all().filter(axis -> axis.type() == Type.Scalar.STRING), series, y))
                .or(this::window)
                .orElseGet(this::time);
    }

    Optional<Axis> key(Optional<Axis> taken, Optional<Axis> alsoTaken) {
        return first(keys().filter(axis -> !WINDOW.contains(axis.name())), taken, alsoTaken);
    }

    /** The last number that is neither a key nor Top-N's rank: of a result, its last aggregate. */
    Optional<Axis> number(Optional<Axis> taken, Optional<Axis> alsoTaken) {
        List<Axis> keys = keys().toList();
        List<Axis> numbers = all().filter(axis ->
                        axis.isNumber() && !keys.contains(axis) && !axis.name().equals(RankField.NAME))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(numbers);
        return first(numbers.stream(), taken, alsoTaken);
    }

    Optional<Axis> window() {
        return windowFields().findFirst();
    }

    List<FieldPath> identity() {
        return input.retracting() || window().isEmpty()
                ? List.of()
                : Stream.of(keys(), beforeWindow(), windowFields())
                        .flatMap(some -> some)
                        .map(axis -> requireNonNull(axis.path()))
                        .distinct()
                        .toList();
    }

    /** Results are not keyed, but begin with their key. */
    private Stream<Axis> keys() {
        if (!input.key().isEmpty()) {
            return input.key().stream().map(this::field);
        }
        boolean runningResult = input.retracting() && input.schema().size() > 1;
        return window().isEmpty() && runningResult ? all().limit(1) : beforeWindow();
    }

    private Stream<Axis> beforeWindow() {
        return window().isEmpty() ? Stream.empty() : all().takeWhile(axis -> !WINDOW.contains(axis.name()));
    }

    private Stream<Axis> windowFields() {
        return WINDOW.stream()
                .filter(name -> input.schema().indexOf(name) >= 0)
                .map(this::field)
                .filter(axis -> axis.type() == Type.Scalar.TIMESTAMP);
    }

    private Stream<Axis> all() {
        return input.schema().names().stream().map(this::field);
    }

    private Axis field(String name) {
        return new Axis(name, FieldPath.require(input.schema(), name));
    }

    private static Optional<Axis> first(Stream<Axis> axes, Optional<Axis> taken, Optional<Axis> alsoTaken) {
        List<FieldPath> used = Stream.concat(taken.stream(), alsoTaken.stream())
                .map(Axis::path)
                .toList();
        return axes.filter(axis -> !used.contains(axis.path())).findFirst();
    }
}
