package org.tideline.ui.work;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.ui.controls.Parts;

/** Does one piece of work at a time off the UI thread. It shows the progress, and lets the user stop and go on. */
public final class WorkBar extends HBox implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(WorkBar.class);
    private static final double VISIBLE_STEP = 0.005;

    private final Latest thread;
    private final ProgressBar bar = new ProgressBar();
    private final Hyperlink stop = Parts.link(TEXTS.text("stop"), this::stop);
    private final Hyperlink again = Parts.link(TEXTS.text("again"), this::again);
    private Runnable last = () -> {};
    private @Nullable Report current;

    /** The work's line to the UI thread. It goes dead when the work is no longer wanted. */
    public final class Report {
        private double told = -1;

        public void progress(double share) {
            if (Math.abs(share - told) >= VISIBLE_STEP) {
                told = share;
                post(() -> bar.setProgress(share));
            }
        }

        public void post(Runnable news) {
            Platform.runLater(() -> {
                if (equals(current)) {
                    news.run();
                }
            });
        }
    }

    public WorkBar(String name) {
        thread = new Latest(name);
        getStyleClass().add("work-bar");
        setAlignment(Pos.CENTER_LEFT);
        setSpacing(6);
        setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(bar, stop, again);
        cancel();
    }

    /** Work that is still under way is given up. */
    public <T> void run(Function<Report, T> work, Consumer<T> done, Consumer<TidelineException> failed) {
        last = () -> run(work, done, failed);
        Report report = new Report();
        show(report, false);
        // A bar that moves by itself would have the window painted all the time.
        bar.setProgress(0);
        thread.run(
                0,
                () -> work.apply(report),
                result -> {
                    show(null, false);
                    done.accept(result);
                },
                fault -> {
                    show(null, false);
                    failed.accept(fault);
                });
    }

    /** Whether the user has stopped the work, and not taken it up again. */
    public ObservableValue<Boolean> stoppedProperty() {
        return again.visibleProperty();
    }

    public void cancel() {
        thread.cancel();
        show(null, false);
    }

    @Override
    public void close() {
        cancel();
        thread.close();
    }

    private void stop() {
        thread.cancel();
        show(null, true);
    }

    private void again() {
        last.run();
    }

    private void show(@Nullable Report running, boolean stopped) {
        current = running;
        Parts.showIf(bar, running != null);
        Parts.showIf(stop, running != null);
        Parts.showIf(again, stopped);
    }
}
