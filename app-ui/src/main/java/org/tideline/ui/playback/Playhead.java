package org.tideline.ui.playback;

import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.tideline.simulator.recording.Bookmark;
import org.tideline.simulator.recording.Crossing;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.Steps;

/** The moment that the whole window shows, and the ways of moving it. */
public final class Playhead {
    /** Multiples of real time. */
    static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0, 1e3, 1e4, 1e5);

    private static final double LONGEST_PLAY_MICROS = 150e6;
    private static final long LONGEST_FRAME_NANOS = 200_000_000;

    private final Stops stops;
    private final ReadOnlyObjectWrapper<Moment> moment = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
    private final ReadOnlyObjectWrapper<List<Crossing>> traffic = new ReadOnlyObjectWrapper<>(List.of());
    private final Frames frames = new Frames();
    private final ReadOnlyBooleanWrapper held = new ReadOnlyBooleanWrapper();
    private @Nullable Moment limit;
    private boolean speedChosen;

    /** Finer than the clock's milliseconds, so that slow play does not stall. */
    private long position;

    /** Where the user left the playhead. It outlasts runs that do not come as far, such as those of a mistyped setting. */
    private Bookmark bookmark;

    Playhead(Recording recording, Stops stops) {
        this.stops = stops;
        moment.set(recording.after(0));
        bookmark = Bookmark.of(recording.after(0));
    }

    public Moment moment() {
        return moment.get();
    }

    public ReadOnlyObjectProperty<Moment> momentProperty() {
        return moment.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty playingProperty() {
        return playing.getReadOnlyProperty();
    }

    public ObservableValue<Double> speedProperty() {
        return speed;
    }

    /** While it is held, no view may tell what is still to come. */
    public ReadOnlyBooleanProperty heldProperty() {
        return held.getReadOnlyProperty();
    }

    /** Lets it go no further than this place, in any run; null lets it go again. */
    public void holdAt(@Nullable Moment furthest) {
        limit = furthest;
        held.set(furthest != null);
    }

    public void chooseSpeed(double multiple) {
        speedChosen = true;
        speed.set(multiple);
    }

    /** Pauses, or plays on; from the start if it is at the end. */
    public void toggle() {
        if (playing.get()) {
            pause();
            return;
        }
        if (moment().isEnd() || moment().equals(allowed(recording().end()))) {
            restart();
        }
        playing.set(true);
        frames.start();
    }

    public void pause() {
        playing.set(false);
        frames.stop();
    }

    public void restart() {
        seek(recording().after(0));
    }

    public void toEnd() {
        seek(recording().end());
    }

    public void stepForward() {
        if (!moment().isEnd()) {
            pause();
            advanceTo(recording().after(moment().step() + 1));
        }
    }

    public void stepBack() {
        seek(recording().after(moment().step() - 1));
    }

    public void jumpForward(Stop stop) {
        stops.next(stop, moment().step()).ifPresent(step -> {
            seek(recording().after(step));
            traffic.set(Crossing.between(recording(), moment().step() - 1, moment().step()));
        });
    }

    public void jumpBack(Stop stop) {
        stops.previous(stop, moment().step()).ifPresent(step -> seek(recording().after(step)));
    }

    /** Pauses at this moment. */
    public void seek(Moment target) {
        pause();
        traffic.set(List.of());
        show(target);
    }

    /** Moves on to this moment, with what happens on the way seen on the wires. */
    public void advanceTo(Moment target) {
        int before = moment().step();
        show(target);
        if (moment().step() > before) {
            traffic.set(Crossing.between(recording(), before, moment().step()));
        }
    }

    /** Plays for this much real time, or up to the next breakpoint. */
    void play(long nanos) {
        long reached = position + Math.max(1, (long) (nanos / 1e3 * speed.get()));
        Moment target = recording().atPosition(reached);
        int breakpoint = stops.nextBreak(moment().step()).orElse(Steps.NEVER);
        boolean broke = breakpoint <= target.step();
        advanceTo(broke ? recording().after(breakpoint) : target);
        if (broke || target.isEnd() || !moment().equals(target)) {
            pause();
        } else {
            position = reached;
        }
    }

    ReadOnlyObjectProperty<List<Crossing>> trafficProperty() {
        return traffic.getReadOnlyProperty();
    }

    /** Goes to the same place in a new run. */
    void carryTo(Recording next) {
        if (!speedChosen) {
            speed.set(SPEEDS.stream()
                    .filter(multiple -> multiple >= 1 && next.pacing().length() / multiple <= LONGEST_PLAY_MICROS)
                    .findFirst()
                    .orElse(SPEEDS.get(SPEEDS.size() - 1)));
        }
        Moment same = bookmark.in(next);
        position = same.position();
        moment.set(same);
    }

    /** For another pipeline. */
    void reset() {
        speedChosen = false;
        restart();
    }

    private Recording recording() {
        return moment().recording();
    }

    private Moment allowed(Moment wanted) {
        Moment furthest = limit == null ? wanted : limit.in(wanted.recording());
        return wanted.step() > furthest.step() || wanted.clock() > furthest.clock() ? furthest : wanted;
    }

    private void show(Moment wanted) {
        Moment target = allowed(wanted);
        position = target.position();
        bookmark = Bookmark.of(target);
        moment.set(target);
    }

    private final class Frames extends AnimationTimer {
        private long previous;

        @Override
        public void start() {
            previous = 0;
            super.start();
        }

        @Override
        public void handle(long now) {
            long elapsed = previous == 0 ? 0 : Math.min(now - previous, LONGEST_FRAME_NANOS);
            previous = now;
            play(elapsed);
        }
    }
}
