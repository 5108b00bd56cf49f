package org.tideline.ui.live;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.plan.InvalidPipelineException;
import org.tideline.engine.state.ByteSizes;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.live.Endpoint;
import org.tideline.simulator.live.Endpoints;
import org.tideline.simulator.live.Status;
import org.tideline.simulator.tape.HeldTape;
import org.tideline.ui.document.Document;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.work.Mishaps;

/**
 * The window's live input. The preview replays all that has been received, again and again as more comes, so scrubbing,
 * editing and explaining work as they do on a file. It belongs to the UI thread.
 */
public final class LiveControl implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(LiveControl.class);
    private static final long LOOK_MILLIS = 100;

    /** Timers and idleness move the run on even while nothing arrives. */
    private static final long QUIET_REFRESH_MILLIS = 1000;

    private final Playback playback;
    private final Document document;
    private final ReadOnlyObjectWrapper<@Nullable Session> session = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper connected = new ReadOnlyBooleanWrapper();
    private final BooleanProperty following = new SimpleBooleanProperty(true);
    private final ReadOnlyObjectWrapper<News> news = new ReadOnlyObjectWrapper<>(News.NONE);
    private final Timeline looks = new Timeline(new KeyFrame(Duration.millis(LOOK_MILLIS), event -> look()));
    private final Subscription subscriptions;
    /** Whether the sources now name other endpoints than the session's, whose input is then kept but not previewed. */
    private boolean pointedElsewhere;

    private boolean refreshing;
    private long refreshedMillis;
    private long costMillis;
    private long recordsShown;

    /** What there is to say of the session. The phase is null if there is none, or it ended as it should. */
    record News(Status.@Nullable Phase phase, String text, long records) {
        static final News NONE = new News(null, "", 0);
    }

    public LiveControl(Playback playback) {
        this.playback = playback;
        document = playback.document();
        looks.setCycleCount(Animation.INDEFINITE);
        subscriptions = Subscription.combine(
                document.openedProperty().subscribe((before, now) -> forget()),
                document.planProperty().subscribe((before, now) -> compareEndpoints()),
                playback.preview().recordingProperty().subscribe((before, now) -> refreshed()),
                playback.playhead().momentProperty().subscribe((before, now) -> {
                    if (session.get() != null && before.recording().equals(now.recording()) && !now.isEnd()) {
                        following.set(false);
                    }
                }),
                following.subscribe((before, now) -> {
                    if (now) {
                        playback.playhead().toEnd();
                    }
                }));
    }

    /** The input of the last connection, which is kept after that has ended; null if there is none. */
    ReadOnlyObjectProperty<@Nullable Session> sessionProperty() {
        return session.getReadOnlyProperty();
    }

    /** Whether it is connected, or still holds what it received. */
    public ObservableValue<Boolean> inUse() {
        return session.isNotNull();
    }

    ReadOnlyBooleanProperty connectedProperty() {
        return connected.getReadOnlyProperty();
    }

    /** While it is off the screen stands still, and input is still received and kept. */
    BooleanProperty followingProperty() {
        return following;
    }

    ReadOnlyObjectProperty<News> newsProperty() {
        return news.getReadOnlyProperty();
    }

    boolean isShowing(Session candidate) {
        return candidate.equals(session.get()) && !pointedElsewhere;
    }

    void connect(Function<Map<String, Endpoint>, Session> start) {
        try {
            Map<String, Endpoint> endpoints = endpoints();
            forget();
            Session started = start.apply(endpoints);
            session.set(started);
            connected.set(true);
            following.set(true);
            playback.playhead().toEnd();
            looks.play();
            look();
            var unused = started.outcome()
                    .whenCompleteAsync((written, failure) -> ended(started, written, failure), Platform::runLater);
        } catch (InvalidPipelineException e) {
            news.set(new News(Status.Phase.FAILED, e.problems().get(0).located().text(), 0));
        }
    }

    void disconnect() {
        Session current = session.get();
        if (current != null) {
            current.stop();
        }
    }

    /** Disconnects, and has the preview go back to what the sources' nodes name. */
    void forget() {
        news.set(News.NONE);
        pointedElsewhere = false;
        if (session.get() != null) {
            disconnect();
            looks.stop();
            session.set(null);
            connected.set(false);
            refresh(Map.of());
        }
    }

    @Override
    public void close() {
        subscriptions.unsubscribe();
        looks.stop();
        Optional.ofNullable(session.get()).ifPresent(Session::stopAndWait);
    }

    private Map<String, Endpoint> endpoints() {
        return Endpoints.of(document.planProperty().get(), document.simulator().catalogue(), document.folder());
    }

    /** One topic's records must not pass for another's. A source that is being edited into shape keeps them. */
    private void compareEndpoints() {
        Session current = session.get();
        if (current == null) {
            return;
        }
        try {
            boolean same = current.endpoints().equals(endpoints());
            if (!same && !pointedElsewhere) {
                putAside(current);
            } else if (same && pointedElsewhere) {
                bringBack(current);
            }
        } catch (InvalidPipelineException halfEdited) {
            // The problems tab tells of it.
        }
    }

    private void putAside(Session current) {
        pointedElsewhere = true;
        current.stop();
        looks.stop();
        news.set(new News(null, TEXTS.text("pointedElsewhere"), current.records()));
        refresh(Map.of());
    }

    private void bringBack(Session current) {
        pointedElsewhere = false;
        news.set(new News(null, TEXTS.text("disconnected"), current.records()));
        refresh(current.tapes());
    }

    private void look() {
        Session current = requireNonNull(session.get());
        long records = current.records();
        Status status = current.status().orElse(Status.reading(TEXTS.message("running")));
        news.set(new News(
                status.phase(),
                current.isFull() ? TEXTS.text("full.running") : status.message().text(),
                records));
        // The preview gets half of the time at most, so that the window stays quick as the input grows.
        long pause = records == recordsShown ? Math.max(costMillis, QUIET_REFRESH_MILLIS) : costMillis;
        boolean more = !current.isFull() || records != recordsShown;
        if (following.get() && !refreshing && more && millis() - refreshedMillis >= pause) {
            recordsShown = records;
            Map<String, HeldTape> tapes = current.tapes();
            if (!tapes.isEmpty()) {
                refresh(tapes);
            }
        }
    }

    private void refresh(Map<String, HeldTape> tapes) {
        refreshing = true;
        refreshedMillis = millis();
        document.simulator().tapes().set(tapes);
        document.replan();
    }

    private void refreshed() {
        if (refreshing) {
            refreshing = false;
            costMillis = millis() - refreshedMillis;
            refreshedMillis = millis();
        }
        if (session.get() != null && following.get()) {
            playback.playhead().toEnd();
        }
    }

    private void ended(Session over, @Nullable List<Message> written, @Nullable Throwable failure) {
        if (!over.equals(session.get())) {
            return;
        }
        looks.stop();
        connected.set(false);
        Map<String, HeldTape> tapes = over.tapes();
        if (pointedElsewhere && failure == null) {
            news.set(new News(null, TEXTS.text("pointedElsewhere"), over.records()));
        } else if (failure != null) {
            Message why = failure instanceof InvalidPipelineException invalid
                    ? invalid.problems().get(0).located()
                    : Mishaps.explain(failure);
            news.set(new News(Status.Phase.FAILED, why.text(), over.records()));
        } else {
            boolean endedByItself = over.status()
                    .map(status -> status.phase() == Status.Phase.ENDED)
                    .orElse(true);
            StringJoiner text = new StringJoiner(" ");
            text.add(
                    over.isFull()
                            ? TEXTS.text("full", Session.MOST_RECORDS, ByteSizes.spell(Session.MOST_BYTES))
                            : TEXTS.text(endedByItself ? "ended" : "disconnected"));
            requireNonNull(written).forEach(line -> text.add(line.text()));
            news.set(new News(null, text.toString(), over.records()));
        }
        if (tapes.isEmpty()) {
            session.set(null);
        } else if (!pointedElsewhere) {
            refresh(tapes);
        }
    }

    private static long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }
}
