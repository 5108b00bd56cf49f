package org.tideline.ui.work;

import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.TidelineException;
import org.tideline.ui.document.Background;

/** Work off the UI thread of which only the newest request counts. An older one is interrupted and its result lost. */
public final class Latest implements AutoCloseable {
    private final ScheduledThreadPoolExecutor thread;
    private @Nullable Future<?> pending;
    private int requests;

    public Latest(String name) {
        thread = new ScheduledThreadPoolExecutor(1, Background.named(name));
        thread.setRemoveOnCancelPolicy(true);
    }

    /** Either {@code done} or {@code failed} is called on the UI thread, unless a newer request has come. */
    public <T> void run(long delayMillis, Supplier<T> work, Consumer<T> done, Consumer<TidelineException> failed) {
        cancel();
        int request = requests;
        Executor ifStillWanted = outcome -> Platform.runLater(() -> {
            if (request == requests) {
                outcome.run();
            }
        });
        Runnable attempt = () -> {
            try {
                T result = work.get();
                ifStillWanted.execute(() -> done.accept(result));
            } catch (TidelineException e) {
                ifStillWanted.execute(() -> failed.accept(e));
            } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
                ifStillWanted.execute(() -> failed.accept(new TidelineException(Mishaps.explain(e))));
            }
        };
        if (!thread.isShutdown()) {
            pending = thread.schedule(attempt, delayMillis, TimeUnit.MILLISECONDS);
        }
    }

    public void cancel() {
        requests++;
        if (pending != null) {
            pending.cancel(true);
            pending = null;
        }
    }

    @Override
    public void close() {
        cancel();
        thread.shutdown();
    }
}
