package org.tideline.simulator.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.source.Place;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.tape.Entry;

/** One endpoint being read on a thread of its own, with what it has received and the job has not taken yet. */
final class Connection implements Receiver {
    private static final Texts TEXTS = Texts.of(Connection.class);
    private static final long MOST_BYTES_WAITING = 2 << 20;
    private static final long PATIENCE_MILLIS = 3000;

    private final Endpoint endpoint;
    private final Map<String, String> environment;
    private final Consumer<Status> listener;
    private final Semaphore news;
    private final Thread thread;
    private List<Entry> waiting = new ArrayList<>();
    private long bytesWaiting;
    private Status.Phase phase = Status.Phase.CONNECTING;
    private volatile boolean closing;
    private volatile @Nullable TidelineException failure;

    /** The semaphore is released whenever there is something to take. */
    Connection(
            Endpoint endpoint,
            Map<Integer, Place> after,
            Map<String, String> environment,
            Consumer<Status> listener,
            Semaphore news) {
        this.endpoint = endpoint;
        this.environment = environment;
        this.listener = listener;
        this.news = news;
        thread = new Thread(() -> read(after), "tideline-live-" + endpoint.name());
        thread.setDaemon(true);
    }

    void open() {
        thread.start();
    }

    synchronized List<Entry> take() {
        List<Entry> taken = waiting;
        waiting = new ArrayList<>();
        bytesWaiting = 0;
        notifyAll();
        return taken;
    }

    Optional<TidelineException> failure() {
        return Optional.ofNullable(failure);
    }

    /** What it had received can still be taken. */
    void close() {
        closing = true;
        thread.interrupt();
        try {
            thread.join(PATIENCE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public synchronized void receive(List<Entry> entries) throws InterruptedException {
        if (!entries.isEmpty()) {
            waiting.addAll(entries);
            entries.forEach(entry -> bytesWaiting += entry.size());
            news.release();
        }
        while (bytesWaiting > MOST_BYTES_WAITING) {
            wait();
        }
    }

    @Override
    public synchronized void report(Status status) {
        phase = status.phase();
        listener.accept(status);
    }

    /** News from the job, which lags behind, must not hide that the input has ended or failed. */
    synchronized void remark(Message news) {
        if (phase == Status.Phase.READING) {
            report(Status.reading(news));
        }
    }

    @Override
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name));
    }

    private void read(Map<Integer, Place> after) {
        try {
            report(new Status(Status.Phase.CONNECTING, TEXTS.message("connecting", endpoint.origin())));
            endpoint.read(after, this);
            report(new Status(Status.Phase.ENDED, TEXTS.message("ended", endpoint.origin())));
            receive(List.of(Entry.Mark.ENDED));
        } catch (InterruptedException closed) {
            // Only closing interrupts it.
        } catch (TidelineException e) {
            fail(e);
        } catch (RuntimeException | Error e) {
            fail(new DataException(TEXTS.message("unexpected", endpoint.origin(), e.toString()), e));
        }
    }

    /** Closing breaks off whatever it was doing, which is no failure. */
    private void fail(TidelineException cause) {
        if (!closing) {
            report(new Status(Status.Phase.FAILED, cause.message()));
            failure = cause;
            news.release();
        }
    }
}
