package org.tideline.cli;

import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.text.Texts;

/** A progress bar on standard error, if that is a terminal and the run turns out to be long. */
final class Progress implements AutoCloseable {
    private static final int STEPS_BETWEEN_UPDATES = 4096;

    private static final long PATIENCE_NANOS = 1_000_000_000;
    private static final int WIDTH = 72;
    private static final int WHOLE = 100;

    private final Terminal terminal;
    private final long startNanos = System.nanoTime();

    /** Java can tell only whether standard input and output are a terminal, so the launcher says. */
    private final boolean watched = Boolean.getBoolean("tideline.terminal");

    private @Nullable ProgressBar bar;

    Progress(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Runs the job until it has read this many events, and says false if it ends before. */
    boolean run(Job job, long untilEvents) {
        for (long left = untilEvents - job.eventsRead(); left > 0; left = untilEvents - job.eventsRead()) {
            if (!job.steps(Math.min(left, STEPS_BETWEEN_UPDATES))) {
                return false;
            }
            update(job.progress());
        }
        return true;
    }

    void runToEnd(Job job) {
        run(job, Long.MAX_VALUE);
    }

    void update(double share) {
        if (bar == null && watched && System.nanoTime() - startNanos > PATIENCE_NANOS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(Texts.of(Progress.class).text("progress"))
                    .setInitialMax(WHOLE)
                    .startsFrom((long) (share * WHOLE), Duration.ofNanos(System.nanoTime() - startNanos))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        }
        if (bar != null) {
            bar.stepTo((long) (share * WHOLE));
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            bar = null;
            draw(" ".repeat(WIDTH));
        }
    }

    private void draw(String line) {
        terminal.err().print(line + "\r");
        terminal.err().flush();
    }
}
