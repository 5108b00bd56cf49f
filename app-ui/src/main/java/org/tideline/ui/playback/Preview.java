package org.tideline.ui.playback;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.source.SourceRevised;
import org.tideline.simulator.recording.Recorder;
import org.tideline.simulator.recording.Recording;
import org.tideline.ui.document.Background;
import org.tideline.ui.document.Document;
import org.tideline.ui.work.Mishaps;

/** Records the document's pipeline, off the UI thread, whenever an edit could change what it does. */
public final class Preview implements AutoCloseable {

    private final Document document;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Background.named("preview"));
    private final ReadOnlyObjectWrapper<Recording> recording = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Recorder> running = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Problem> failure = new ReadOnlyObjectWrapper<>();
    private final Recording blank;
    private final Subscription plans;
    private Plan plan;
    private boolean outdated = true;
    private volatile @Nullable Recorder wanted;

    Preview(Document document) {
        this.document = document;
        plan = document.simulator().plan(Pipeline.EMPTY, document.folder());
        blank = new Recorder(plan).record();
        recording.set(blank);
        plans = document.planProperty()
                .subscribe(this::follow)
                .and(document.openedProperty().subscribe((before, now) -> forget()))
                .and(document.fileProperty().subscribe(() -> outdated = true));
    }

    public ReadOnlyObjectProperty<Recording> recordingProperty() {
        return recording.getReadOnlyProperty();
    }

    /** The run that is under way, to ask for its progress or to stop it; null if there is none. */
    public ReadOnlyObjectProperty<@Nullable Recorder> runningProperty() {
        return running.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<@Nullable Problem> failureProperty() {
        return failure.getReadOnlyProperty();
    }

    @Override
    public void close() {
        plans.unsubscribe();
        want(null);
        thread.shutdown();
    }

    /** The run on screen is of another pipeline, and must not pass for this one's. */
    private void forget() {
        outdated = true;
        failure.set(null);
        recording.set(blank);
        want(null);
    }

    private void follow(Plan next) {
        // The same pipeline is planned again only when its files have changed.
        boolean cosmetic = !outdated
                && !next.pipeline().equals(plan.pipeline())
                && essence(next.pipeline()).equals(essence(plan.pipeline()));
        plan = next;
        outdated = false;
        if (!cosmetic) {
            Recorder recorder = new Recorder(next);
            want(recorder);
            thread.execute(() -> record(recorder));
        } else if (wanted == null) {
            recording.set(recording.get().relabelled(next));
        }
    }

    private void want(@Nullable Recorder next) {
        Recorder superseded = wanted;
        wanted = next;
        if (superseded != null) {
            superseded.stop();
        }
        running.set(next);
    }

    private void record(Recorder recorder) {
        if (!recorder.equals(wanted)) {
            return;
        }
        try {
            Recording made = recorder.record();
            finish(recorder, () -> {
                recording.set(made.relabelled(plan));
                failure.set(made.failure().orElse(null));
            });
        } catch (SourceRevised revised) {
            finish(recorder, () -> {
                outdated = true;
                document.replan();
            });
        } catch (RuntimeException | OutOfMemoryError e) {
            Problem crash = new Problem(null, null, Mishaps.explain(e), false);
            finish(recorder, () -> {
                outdated = true;
                recording.set(blank);
                failure.set(crash);
            });
        }
    }

    private void finish(Recorder recorder, Runnable outcome) {
        Platform.runLater(() -> {
            if (recorder.equals(wanted)) {
                wanted = null;
                outcome.run();
                running.set(wanted);
            }
        });
    }

    /** Without what cannot change a run. */
    public static Pipeline essence(Pipeline pipeline) {
        return new Pipeline(
                null,
                null,
                pipeline.settings(),
                pipeline.nodes().stream()
                        .map(node -> node.withPosition(null).withLabel(null).withNote(null))
                        .toList());
    }
}
