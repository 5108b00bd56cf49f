package org.tideline.simulator.live;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.source.Place;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.tape.Deck;
import org.tideline.simulator.tape.Entry;
import org.tideline.simulator.tape.Round;

/**
 * Connects to a run's endpoints and stamps what they give with the time. This is the one place where the wall clock
 * enters a run. One thread takes the rounds; any may stop it.
 */
public final class Intake implements AutoCloseable {
    /** How late a timer or an idle mark may be while nothing arrives. */
    private static final long TICK_MILLIS = 20;

    private final Map<String, String> environment;
    private final BiConsumer<String, Status> listener;
    private final Map<String, Connection> connections = new LinkedHashMap<>();
    private final Semaphore news = new Semaphore(0);
    private volatile Entry.@Nullable Mark ending;
    private @Nullable TidelineException failure;
    private boolean closed;
    private long stamp = Long.MIN_VALUE;

    /** The listener hears of each source by its id, on any thread. */
    public Intake(Map<String, String> environment, BiConsumer<String, Status> listener) {
        this.environment = environment;
        this.listener = listener;
    }

    /** Call it for the sources in file order. See {@link Endpoint#read}. */
    public void connect(String source, Endpoint endpoint, Map<Integer, Place> after) {
        Connection connection =
                new Connection(endpoint, after, environment, status -> listener.accept(source, status), news);
        connections.put(source, connection);
        connection.open();
    }

    /** Tells the listener what the job has to say of a source's input. */
    public void remark(String source, Message news) {
        Connection connection = connections.get(source);
        if (connection != null) {
            connection.remark(news);
        }
    }

    /** Whether a source has yet to give its last round. */
    public boolean hasMore() {
        return !connections.isEmpty();
    }

    /** Waits for a moment at most, and gives a round of one new time for each source that has not ended. */
    public Map<String, Round> next() {
        boolean last = closed;
        if (!closed) {
            awaitNews();
        }
        long at = nextStamp();
        Map<String, Round> rounds = new LinkedHashMap<>();
        connections.forEach((source, connection) ->
                rounds.put(source, last ? Round.of(at, requireNonNull(ending)) : new Round(at, connection.take())));
        connections
                .keySet()
                .removeIf(source -> requireNonNull(rounds.get(source)).isLast());
        return rounds;
    }

    /** Listens to the end without running a job, or until the deck is full. */
    public void recordOn(Deck deck) {
        while (hasMore() && !deck.isFull()) {
            deck.record(next());
        }
    }

    /** Disconnects. All that was received is still given, and then the clock stops. */
    public void stop() {
        end(Entry.Mark.STOPPED);
    }

    /** Disconnects as if the inputs had ended, so that bounded sources send their final watermark. */
    public void drain() {
        end(Entry.Mark.ENDED);
    }

    public boolean isStopping() {
        return ending != null;
    }

    /** A connection that fails stops them all. Call this once the last rounds have been dealt with. */
    public void requireNoFailure() {
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public void close() {
        stop();
        closed = true;
        connections.values().forEach(Connection::close);
    }

    private synchronized void end(Entry.Mark how) {
        if (ending == null) {
            ending = how;
            news.release();
        }
    }

    private void awaitNews() {
        try {
            if (news.tryAcquire(TICK_MILLIS, TimeUnit.MILLISECONDS)) {
                news.drainPermits();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            stop();
        }
        for (Connection connection : connections.values()) {
            if (failure == null && connection.failure().isPresent()) {
                failure = connection.failure().get();
                ending = Entry.Mark.STOPPED;
            }
        }
        if (ending != null) {
            close();
        }
    }

    /** Each round has a millisecond of its own, even if the wall clock is set back. */
    private long nextStamp() {
        if (System.currentTimeMillis() <= stamp) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
        stamp = Math.max(stamp + 1, System.currentTimeMillis());
        return stamp;
    }
}
