package org.tideline.engine.buffer;

import static java.util.Objects.requireNonNull;
import static org.tideline.engine.state.StateTable.ONLY;

import java.time.Instant;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.state.Timer;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.TimerKind;

/**
 * One value for each key, which is gone from the moment that its time to live has passed since it was last written, as
 * with Flink's state TTL. A key's one timer is not moved for each write: when it rings too early, it is set again.
 */
public final class ExpiringTable<V> {
    public static final Parameter<Long> TTL =
            Parameter.of(Texts.of(ExpiringTable.class), "ttl", ValueKind.Span.POSITIVE);

    private final OperatorContext context;
    private final Tracer tracer;
    private final long ttlMillis;
    private final BiConsumer<Object, V> onExpiry;
    private final StateTable<Entry<V>> table;
    private final Timers timers;

    private static final class Entry<V> {
        V value;
        long expiry = Times.NEVER;
        long timerTime = Times.NEVER;

        Entry(V value) {
            this.value = value;
        }
    }

    /** The time to live is the node's {@link #TTL}, if it has one. */
    public ExpiringTable(
            OperatorContext context, Arguments arguments, String name, Codec<V> codec, BiConsumer<Object, V> onExpiry) {
        this.context = context;
        this.onExpiry = onExpiry;
        tracer = new Tracer(context);
        ttlMillis = arguments.find(TTL).orElse(0L);
        table = context.state().table(name, entries(codec, ttlMillis > 0));
        timers = context.timers("time-to-live", TimeDomain.PROCESSING, this::onTimer);
    }

    /** The value, which must not be changed. */
    public @Nullable V get(Object key) {
        Entry<V> entry = alive(key, table.get(key, ONLY));
        return entry == null ? null : entry.value;
    }

    /** The value, to be changed in place. This renews it. */
    public @Nullable V edit(Object key) {
        Entry<V> entry = alive(key, table.edit(key, ONLY));
        if (entry == null) {
            return null;
        }
        renew(key, entry);
        return entry.value;
    }

    /** For a key that was just found to have no value. */
    public void create(Object key, V value) {
        Entry<V> entry = new Entry<>(value);
        if (ttlMillis > 0) {
            entry.expiry = context.now() + ttlMillis;
            setTimer(key, entry);
            tracer.timerSet(key, TimerKind.TIME_TO_LIVE, entry.expiry);
        }
        table.put(key, ONLY, entry);
    }

    /** For a key that was just found to have a value. */
    public void replace(Object key, V value) {
        Entry<V> entry = requireNonNull(table.edit(key, ONLY));
        entry.value = value;
        renew(key, entry);
    }

    /** For a key that was just found to have a value. */
    public void remove(Object key) {
        if (ttlMillis > 0) {
            Entry<V> entry = requireNonNull(table.get(key, ONLY));
            timers.delete(entry.timerTime, key, ONLY);
            tracer.timerDeleted(key, TimerKind.TIME_TO_LIVE, entry.expiry);
        }
        table.remove(key, ONLY);
    }

    /** The rows of a millisecond come before its timers, and must not see what expires in it. */
    private @Nullable Entry<V> alive(Object key, @Nullable Entry<V> entry) {
        if (entry == null || entry.expiry > context.now()) {
            return entry;
        }
        timers.delete(entry.timerTime, key, ONLY);
        expire(key, entry);
        return null;
    }

    private void renew(Object key, Entry<V> entry) {
        if (ttlMillis > 0) {
            tracer.timerMoved(key, TimerKind.TIME_TO_LIVE, entry.expiry, context.now() + ttlMillis);
            entry.expiry = context.now() + ttlMillis;
        }
    }

    private void onTimer(Timer timer) {
        Entry<V> entry = requireNonNull(table.edit(timer.key(), ONLY));
        if (entry.expiry > timer.time()) {
            setTimer(timer.key(), entry);
        } else {
            expire(timer.key(), entry);
        }
    }

    private void setTimer(Object key, Entry<V> entry) {
        entry.timerTime = entry.expiry;
        timers.set(entry.timerTime, key, ONLY);
    }

    private void expire(Object key, Entry<V> entry) {
        table.remove(key, ONLY);
        tracer.timerFired(key, TimerKind.TIME_TO_LIVE, entry.expiry);
        onExpiry.accept(key, entry.value);
    }

    private static <V> Codec<Entry<V>> entries(Codec<V> values, boolean expiring) {
        return Codec.of(
                (entry, out) -> {
                    values.write(entry.value, out);
                    if (expiring) {
                        out.writeLong(entry.expiry);
                        out.writeLong(entry.expiry - entry.timerTime);
                    }
                },
                in -> {
                    Entry<V> entry = new Entry<>(values.read(in));
                    if (expiring) {
                        entry.expiry = in.readLong();
                        entry.timerTime = entry.expiry - in.readLong();
                    }
                    return entry;
                },
                entry -> expiring
                        ? List.of(values.show(entry.value), Instant.ofEpochMilli(entry.expiry))
                        : values.show(entry.value));
    }
}
