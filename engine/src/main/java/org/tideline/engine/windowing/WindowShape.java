package org.tideline.engine.windowing;

import java.util.List;
import java.util.stream.Stream;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;

/** The properties that say where windows in time lie, and how long they are kept. */
public final class WindowShape {
    private static final Texts TEXTS = Texts.of(WindowShape.class);
    private static final int MOST_WINDOWS_PER_ROW = 100_000;

    /** With the kinds that lie in time. */
    public static final Parameter<String> KIND = kindWith();

    public static final Parameter<Long> SIZE = span("window.size", "tumbling", "sliding", "cumulate");
    public static final Parameter<Long> SLIDE = span("window.slide", "sliding");
    public static final Parameter<Long> STEP = span("window.step", "cumulate");
    public static final Parameter<Long> GAP = span("window.gap", "session");
    public static final Parameter<Long> OFFSET = Parameter.of(TEXTS, "window.offset", ValueKind.Span.SIGNED)
            .orElse("0s")
            .onlyWhen(KIND, "tumbling", "sliding", "cumulate")
            .tuckedAway();
    public static final Parameter<Long> ALLOWED_LATENESS = inTime(
            Parameter.of(TEXTS, "allowedLateness", ValueKind.Span.NOT_NEGATIVE).orElse("0s"));

    private WindowShape() {}

    /** The choice of a kind, with some more besides those in time. */
    public static Parameter<String> kindWith(String... others) {
        List<String> kinds = Stream.concat(Stream.of("tumbling", "sliding", "cumulate", "session"), Stream.of(others))
                .toList();
        return Parameter.of(TEXTS, "window.kind", new ValueKind.Choice(kinds)).mandatory();
    }

    /** The parameter, applying only to windows in time. */
    public static <T> Parameter<T> inTime(Parameter<T> parameter) {
        return parameter.onlyWhen(KIND, "tumbling", "sliding", "cumulate", "session");
    }

    public static WindowKind kindOf(Arguments arguments, boolean panes) {
        return arguments.get(KIND).equals("session")
                ? new WindowKind.Session(arguments.get(GAP))
                : new WindowKind.Aligned(gridOf(arguments), panes);
    }

    public static Message summary(Arguments arguments) {
        Message shape = switch (arguments.get(KIND)) {
            case "tumbling" -> TEXTS.message("summary.tumbling", spelled(arguments, SIZE));
            case "sliding" -> TEXTS.message("summary.sliding", spelled(arguments, SIZE), spelled(arguments, SLIDE));
            case "cumulate" -> TEXTS.message("summary.cumulate", spelled(arguments, SIZE), spelled(arguments, STEP));
            default -> TEXTS.message("summary.session", spelled(arguments, GAP));
        };
        return arguments.get(ALLOWED_LATENESS) == 0
                ? shape
                : TEXTS.message("summary.lateness", shape, spelled(arguments, ALLOWED_LATENESS));
    }

    private static WindowGrid gridOf(Arguments arguments) {
        boolean cumulating = arguments.find(STEP).isPresent();
        Parameter<Long> stride = cumulating ? STEP : SLIDE;
        long size = arguments.get(SIZE);
        long slide = arguments.find(stride).orElse(size);
        if (cumulating && size % slide != 0) {
            throw new PropertyException(
                    STEP.path(), TEXTS.message("step.notDivisor", Durations.format(slide), Durations.format(size)));
        }
        long windowsPerRow = (size + slide - 1) / slide;
        if (windowsPerRow > MOST_WINDOWS_PER_ROW) {
            throw new PropertyException(
                    stride.path(),
                    TEXTS.message("slide.tooShort", Durations.format(slide), windowsPerRow, MOST_WINDOWS_PER_ROW));
        }
        long offset = arguments.get(OFFSET);
        long period = cumulating ? size : slide;
        if (Math.abs(offset) >= period) {
            throw new PropertyException(
                    OFFSET.path(), TEXTS.message("offset.tooLong", Durations.format(offset), Durations.format(period)));
        }
        return new WindowGrid(size, slide, offset, cumulating);
    }

    private static Parameter<Long> span(String path, String... kinds) {
        return Parameter.of(TEXTS, path, ValueKind.Span.POSITIVE).mandatory().onlyWhen(KIND, kinds);
    }

    private static String spelled(Arguments arguments, Parameter<Long> parameter) {
        return Durations.format(arguments.get(parameter));
    }
}
