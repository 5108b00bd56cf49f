package org.tideline.ui.export;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ProgressIndicator;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.files.Questions;
import org.tideline.ui.work.Latest;

/** Does one export at a time in the background, with a notice that shows its progress and cancels it. */
public final class ExportWork implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(ExportWork.class);

    private final Questions questions;
    private final Notices notices;
    private final Latest thread = new Latest("export");
    private final ObjectProperty<@Nullable Progress> current = new SimpleObjectProperty<>();

    /** An export's line to the UI thread. It takes the share that is done. */
    public final class Progress implements DoubleConsumer {
        private volatile boolean over;

        @Override
        public void accept(double share) {
            Platform.runLater(() -> {
                if (!over) {
                    show(share);
                }
            });
        }

        public boolean isCancelled() {
            return over;
        }
    }

    public ExportWork(Questions questions, Notices notices) {
        this.questions = questions;
        this.notices = notices;
    }

    public BooleanBinding idle() {
        return current.isNull();
    }

    /** {@code done} must put another notice in place of the progress. */
    public <T> void run(Function<Progress, T> work, Consumer<T> done) {
        Progress progress = new Progress();
        current.set(progress);
        show(ProgressIndicator.INDETERMINATE_PROGRESS);
        thread.run(
                0,
                () -> work.apply(progress),
                result -> {
                    end();
                    done.accept(result);
                },
                fault -> fail(fault.message()));
    }

    /** For work that gives its own notice. */
    void write(Function<Progress, String> work) {
        run(work, notices::show);
    }

    public void fail(Message why) {
        end();
        notices.show(TEXTS.text("failed"));
        questions.tell(why);
    }

    public void cancel() {
        end();
        notices.show(TEXTS.text("cancelled"));
    }

    @Override
    public void close() {
        end();
        thread.close();
    }

    private void show(double share) {
        notices.showProgress(TEXTS.text("writing"), share, this::cancel);
    }

    private void end() {
        Optional.ofNullable(current.get()).ifPresent(progress -> progress.over = true);
        current.set(null);
        thread.cancel();
    }
}
