package org.tideline.ui.playback;

import static java.util.Objects.requireNonNull;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Landmarks;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.ui.work.Latest;

/** Where jumps land and playing pauses, at the node that is being looked at. */
public final class Stops implements AutoCloseable {
    private static final long TYPING_PAUSE_MILLIS = 150;

    private final ObjectProperty<Stop> target = new SimpleObjectProperty<>(Stop.FIRING);
    private final Map<Stop, BooleanProperty> breakpoints = new EnumMap<>(Stop.class);
    private final StringProperty condition = new SimpleStringProperty("");
    private final ReadOnlyStringWrapper conditionFault = new ReadOnlyStringWrapper("");
    private final ReadOnlyObjectWrapper<Landmarks> matches = new ReadOnlyObjectWrapper<>(Landmarks.NONE);
    private final Latest search = new Latest("breakpoints");
    private @Nullable Focus focus;
    private ZoneId zone = ZoneOffset.UTC;

    Stops() {
        for (Stop stop : Stop.values()) {
            breakpoints.put(stop, new SimpleBooleanProperty());
        }
        condition.subscribe(() -> {
            breakpoint(Stop.CONDITION).set(!condition.get().isBlank());
            findMatches();
        });
    }

    /** What the jump buttons go to. */
    public ObjectProperty<Stop> targetProperty() {
        return target;
    }

    /** Whether playing pauses at this kind of stop. */
    public BooleanProperty breakpoint(Stop stop) {
        return requireNonNull(breakpoints.get(stop));
    }

    public StringProperty conditionProperty() {
        return condition;
    }

    /** Empty if the condition is sound. */
    public ReadOnlyStringProperty conditionFaultProperty() {
        return conditionFault.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Landmarks> matchesProperty() {
        return matches.getReadOnlyProperty();
    }

    @Override
    public void close() {
        search.close();
    }

    void lookAt(@Nullable Focus changed, ZoneId timeZone) {
        if (!Objects.equals(focus, changed)) {
            focus = changed;
            zone = timeZone;
            findMatches();
        }
    }

    OptionalInt next(Stop stop, int step) {
        return landmarks(stop).flatMapToInt(marks -> marks.after(step).stream()).min();
    }

    OptionalInt previous(Stop stop, int step) {
        return landmarks(stop)
                .flatMapToInt(marks -> marks.before(step).stream())
                .max();
    }

    OptionalInt nextBreak(int step) {
        return Arrays.stream(Stop.values())
                .filter(stop -> breakpoint(stop).get())
                .flatMapToInt(stop -> next(stop, step).stream())
                .min();
    }

    private Stream<Landmarks> landmarks(Stop stop) {
        if (focus == null) {
            return Stream.empty();
        }
        return switch (stop) {
            case WATERMARK -> Stream.of(Landmarks.watermarks(focus.node()));
            case FIRING -> Stream.of(Landmarks.firings(focus.judge()));
            case LATE_ROW -> Stream.of(Landmarks.tooLate(focus.judge()), Landmarks.lateUpdates(focus.judge()));
            case CHECKPOINT -> Stream.of(Landmarks.checkpoints(focus.node().steps()));
            case CONDITION -> Stream.of(matches.get());
        };
    }

    private void findMatches() {
        search.cancel();
        matches.set(Landmarks.NONE);
        conditionFault.set("");
        String text = condition.get();
        if (focus != null && !text.isBlank()) {
            NodeLog node = focus.node();
            ZoneId timeZone = zone;
            search.run(
                    TYPING_PAUSE_MILLIS,
                    () -> Landmarks.matching(node, text, timeZone),
                    matches::set,
                    fault -> conditionFault.set(fault.getMessage()));
        }
    }
}
