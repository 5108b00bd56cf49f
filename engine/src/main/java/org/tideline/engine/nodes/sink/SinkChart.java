package org.tideline.engine.nodes.sink;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/**
 * How a sink's rows are charted.
 *
 * @param y null if rows are counted
 * @param series null if there is only one
 * @param identity the fields by which a window's later result replaces its earlier one; none if rows never do so
 * @param window the field that tells a newer window from an older one, if the rows have any
 */
public record SinkChart(
        boolean bars,
        Axis x,
        @Nullable Axis y,
        @Nullable Axis series,
        List<FieldPath> identity,
        @Nullable FieldPath window,
        boolean retracting) {
    /** Stands for the replay clock, as it does in the command's output. */
    public static final String CLOCK = "at";

    private static final Texts TEXTS = Texts.of(SinkChart.class);
    static final Parameter<String> KIND = Parameter.of(TEXTS, "chart", ValueKind.Choice.of("none", "line", "bar"))
            .orElse("none");
    static final Parameter<String> X = field("chartX");
    static final Parameter<String> Y = field("chartY");
    static final Parameter<String> SERIES = field("chartSeries");

    /** A field, or with no path one of the two times. */
    public record Axis(String name, @Nullable FieldPath path) {
        public boolean isClock() {
            return path == null && name.equals(CLOCK);
        }

        public Type type() {
            return path == null ? Type.Scalar.TIMESTAMP : path.type();
        }

        public boolean isNumber() {
            return type() == Type.Scalar.BIGINT || type() == Type.Scalar.DOUBLE;
        }

        public boolean isOrdered() {
            return isNumber() || type() == Type.Scalar.TIMESTAMP;
        }

        public @Nullable Object valueIn(Row row, long clock) {
            return path == null ? Instant.ofEpochMilli(isClock() ? clock : row.time()) : path.valueIn(row);
        }
    }

    /** The chart of a node, if it is a sink that has one. */
    public static Optional<SinkChart> of(PlannedNode node) {
        return node.description().parameters().contains(KIND)
                ? of(new Arguments(node.node().properties()), node.inputs().get(0))
                : Optional.empty();
    }

    /** Fails if the chart names a field that is missing or of the wrong type. */
    static void check(Arguments arguments, StreamShape input) {
        of(arguments, input);
    }

    private static Optional<SinkChart> of(Arguments arguments, StreamShape input) {
        String kind = arguments.get(KIND);
        if (kind.equals("none")) {
            return Optional.empty();
        }
        boolean bars = kind.equals("bar");
        ChartFields fields = new ChartFields(input);
        Optional<Axis> givenY = arguments.find(Y).map(name -> fields.named(Y, name));
        Optional<Axis> givenSeries = arguments.find(SERIES).map(name -> fields.named(SERIES, name));
        Axis x = arguments
                .find(X)
                .map(name -> fields.named(X, name))
                .orElseGet(() -> bars ? fields.category(givenSeries, givenY) : fields.time());
        require(bars || x.isOrdered(), X, "chartX.unordered", x);
        givenY.ifPresent(y -> require(y.isNumber(), Y, "chartY.notNumber", y));
        Optional<Axis> series = givenSeries.or(() -> bars ? Optional.empty() : fields.key(Optional.of(x), givenY));
        return Optional.of(new SinkChart(
                bars,
                x,
                givenY.or(() -> fields.number(Optional.of(x), series)).orElse(null),
                series.orElse(null),
                fields.identity(),
                fields.window().map(Axis::path).orElse(null),
                input.retracting()));
    }

    /** Whether a line follows a result that stands until it is changed, and not rows that each stand alone. */
    public boolean followsResult() {
        return !bars && x.isClock() && (retracting || window != null);
    }

    private static void require(boolean holds, Parameter<String> parameter, String key, Axis axis) {
        if (!holds) {
            throw new PropertyException(
                    parameter.path(),
                    TEXTS.message(key, Hints.excerpt(axis.name()), axis.type().toString()));
        }
    }

    private static Parameter<String> field(String path) {
        return Parameter.of(TEXTS, path, new ValueKind.FieldName()).onlyWhen(KIND, "line", "bar");
    }
}
