package org.tideline.ui.state;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.Steps;
import org.tideline.simulator.state.Replay;
import org.tideline.ui.document.Background;
import org.tideline.ui.work.Latest;

/**
 * Looks into the state at the playhead, off the UI thread. A look that is under way ends before the newest begins, so
 * that there are pictures while the playhead keeps moving.
 */
final class Peek implements AutoCloseable {
    private final Latest work = new Latest("state-browser");
    private @Nullable Steps run;
    private @Nullable Runnable waiting;
    private boolean busy;
    private @Nullable Replay replay;

    <T> void look(Recording recording, Function<Replay, T> question, Consumer<T> answer, Consumer<String> fault) {
        if (busy && recording.steps().equals(run)) {
            waiting = () -> look(recording, question, answer, fault);
            return;
        }
        waiting = null;
        busy = true;
        run = recording.steps();
        work.run(
                0,
                () -> ask(recording, question),
                found -> finish(() -> answer.accept(found)),
                failure -> finish(() -> fault.accept(failure.getMessage())));
    }

    /** Lets go of the job, which holds all of its state. */
    void release() {
        if (run != null) {
            run = null;
            waiting = null;
            busy = false;
            work.cancel();
            Background.start("state-release", this::drop);
        }
    }

    @Override
    public void close() {
        release();
        work.close();
    }

    private void finish(Runnable delivery) {
        Runnable next = waiting;
        busy = false;
        if (next != null) {
            next.run();
        }
        delivery.run();
    }

    private synchronized <T> T ask(Recording recording, Function<Replay, T> question) {
        if (replay == null || !replay.recording().steps().equals(recording.steps())) {
            drop();
            replay = new Replay(recording);
        }
        return question.apply(replay);
    }

    private synchronized void drop() {
        if (replay != null) {
            replay.close();
            replay = null;
        }
    }
}
