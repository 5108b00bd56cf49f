package org.tideline.simulator.recording;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.trace.Release;
import org.tideline.engine.trace.TimerKind;
import org.tideline.engine.trace.TraceEvent;

/** Writes the trace of timers, held rows, values and matches as deeds, and links each to what it ends. */
final class DeedRecorder {
    private static final int NONE = -1;
    private static final int BYTES_PER_LINK = 120;
    private static final int BYTES_PER_VALUE = 32;

    private final NodeLog node;
    private final DeedLog log;
    private final boolean retracts;
    private final Map<Timer, Integer> timers = new HashMap<>();
    private final Map<Long, Integer> matches = new HashMap<>();

    /** By key, the deeds that stand: those of state values by name, and of retractable results by their fields. */
    private final Map<Integer, Map<Object, Integer>> standing = new HashMap<>();

    private int step;
    private int keyId;
    private int cause = NONE;
    private long lastRow;
    private long lastTime;
    private int lastPlace;

    private record Timer(long time, int keyId, TimerKind kind) {
        // Keys and times both count up, and the usual sum would heap them together.
        @Override
        public int hashCode() {
            return Long.hashCode(time * 0x9E3779B97F4A7C15L) + keyId;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Timer that && time == that.time && keyId == that.keyId && kind == that.kind;
        }
    }

    DeedRecorder(NodeLog node) {
        this.node = node;
        log = node.deeds();
        retracts = node.retracts();
    }

    /** The rest of the node's log has already taken the event. */
    void on(TraceEvent event, int inStep) {
        if (inStep != step || event instanceof TraceEvent.WatermarkAdvanced) {
            step = inStep;
            cause = NONE;
        }
        if (event instanceof TraceEvent.RowReceived) {
            int row = node.rows().size() - 1;
            keyId = node.rows().keyIds().getInt(row);
            cause = NONE;
            cause = add(Act.RECEIVED, "", row, NONE);
        } else if (event instanceof TraceEvent.RowEmitted emitted) {
            emit(emitted.port(), emitted.row());
        } else if (event instanceof TraceEvent.RowsMatched matched) {
            turnTo(matched.key());
            matched.rows().forEach(row -> add(Act.USED, "", row, NONE));
        } else if (event instanceof TraceEvent.RowHeld held) {
            hold(held);
        } else if (event instanceof TraceEvent.RowReleased released) {
            release(released);
        } else if (event instanceof TraceEvent.RowDropped dropped) {
            turnTo(dropped.key());
            log.dropOfRow.set((int) dropped.row(), add(Act.DROPPED, dropped.drop(), dropped.row(), NONE));
        } else if (event instanceof TraceEvent.ValueChanged changed) {
            change(changed);
        } else if (event instanceof TraceEvent.MatchGrew grew) {
            grow(grew);
        } else if (event instanceof TraceEvent.MatchEnded ended) {
            turnTo(ended.key());
            end(Act.MATCH_ENDED, ended.end(), ended.row(), take(matches, ended.match()));
            log.count(Gauge.PARTIAL_MATCHES, step, -1);
        } else {
            onTimerEvent(event);
        }
    }

    private void onTimerEvent(TraceEvent event) {
        if (event instanceof TraceEvent.TimerSet set) {
            Timer timer = timer(set.key(), set.kind(), set.time());
            if (!timers.containsKey(timer)) {
                put(timers, timer, add(Act.TIMER_SET, set.kind(), NONE, NONE));
            }
        } else if (event instanceof TraceEvent.TimerMoved moved) {
            int origin = take(timers, timer(moved.key(), moved.kind(), moved.from()));
            Timer timer = timer(moved.key(), moved.kind(), moved.to());
            put(timers, timer, end(Act.TIMER_MOVED, moved.kind(), NONE, origin));
        } else if (event instanceof TraceEvent.TimerDeleted deleted) {
            int origin = take(timers, timer(deleted.key(), deleted.kind(), deleted.time()));
            if (origin != NONE) {
                end(Act.TIMER_DELETED, deleted.kind(), NONE, origin);
            }
        } else if (event instanceof TraceEvent.TimerFired fired) {
            fire(timer(fired.key(), fired.kind(), fired.time()));
        }
    }

    private void fire(Timer timer) {
        if (timer.kind == TimerKind.TIME_TO_LIVE) {
            // It may fire in the middle of a row's work, which then goes on.
            int fired = end(Act.TIMER_FIRED, timer.kind, NONE, take(timers, timer));
            Map<Object, Integer> forgotten = standingOfKey();
            List.copyOf(forgotten.keySet()).forEach(name -> log.endings.set(take(forgotten, name), fired));
        } else {
            cause = NONE;
            cause = end(Act.TIMER_FIRED, timer.kind, NONE, take(timers, timer));
        }
        // A pattern's deadline also comes for matches that are long over.
        if (!log.hasMatches()) {
            log.firingSteps.add(step);
        }
    }

    private void emit(String port, Row row) {
        lastPlace = node.port(port).size() - 1;
        if (row.change().isRetraction()) {
            end(Act.EMITTED, port, NONE, take(standingOfKey(), row.values()));
        } else if (retracts && port.equals(Port.MAIN)) {
            put(standingOfKey(), row.values(), add(Act.EMITTED, port, NONE, NONE));
        } else {
            add(Act.EMITTED, port, NONE, NONE);
        }
        if (!port.equals(Port.LATE)) {
            log.firingSteps.add(step);
        }
    }

    private void hold(TraceEvent.RowHeld held) {
        turnTo(held.key());
        int row = node.rows().size() - 1;
        Window interval = held.interval();
        if (interval != null) {
            lastTime = interval.start();
            log.lengths.add(interval.end() - interval.start());
        }
        log.holdOfRow.set(row, add(Act.HELD, held.holding(), row, NONE));
        log.count(Gauge.HELD_ROWS, step, 1);
    }

    private void release(TraceEvent.RowReleased released) {
        turnTo(released.key());
        int hold = log.holdOfRow.get((int) released.row());
        int deed = end(Act.RELEASED, released.release(), released.row(), hold);
        if (hold != NONE) {
            log.count(Gauge.HELD_ROWS, step, -1);
        }
        // A row that is due as it arrives has not waited, and its arrival stays the cause.
        if (released.release() == Release.DUE && hold != NONE && log.get(hold).detail() != Holding.AS_CURRENT) {
            cause = deed;
        }
    }

    private void change(TraceEvent.ValueChanged changed) {
        turnTo(changed.key());
        lastPlace = log.values.size();
        log.values.add(changed.value());
        node.steps().budget.spend(BYTES_PER_VALUE);
        int deed = end(Act.VALUE_CHANGED, changed.name(), NONE, take(standingOfKey(), changed.name()));
        if (changed.value() != null) {
            put(standingOfKey(), changed.name(), deed);
        }
    }

    private void grow(TraceEvent.MatchGrew grew) {
        turnTo(grew.key());
        String taker = requireNonNullElse(grew.step(), "");
        if (grew.parent() >= 0 && !grew.branches()) {

            int heir = end(Act.MATCH_GREW, taker, grew.row(), take(matches, grew.parent()));
            put(matches, grew.match(), heir);
        } else {
            // A parent that has just been replaced may still branch, and is found through its heir.
            int parent = grew.parent() < 0 ? NONE : matches.getOrDefault(grew.parent(), originOfLatest());
            put(matches, grew.match(), add(Act.MATCH_GREW, taker, grew.row(), parent));
            log.count(Gauge.PARTIAL_MATCHES, step, 1);
        }
    }

    private int originOfLatest() {
        return log.size() - 1 - log.origins.getInt(log.size() - 1);
    }

    private Timer timer(Object key, TimerKind kind, long time) {
        turnTo(key);
        lastTime = time;
        return new Timer(time, keyId, kind);
    }

    private void turnTo(Object key) {
        keyId = node.steps().idOf(key);
        // A timer or a wait of one key is no cause for another's deeds, unless it belongs to no key.
        if (cause != NONE
                && log.keyIds.get(cause) != keyId
                && log.keyIds.get(cause) != 0
                && log.get(cause).act() != Act.RECEIVED) {
            cause = NONE;
        }
    }

    private int end(Act act, Object detail, long row, int origin) {
        int deed = add(act, detail, row, origin);
        if (origin != NONE) {
            log.endings.set(origin, deed);
        }
        return deed;
    }

    @SuppressWarnings("EnumOrdinal") // It is only kept in memory.
    private int add(Act act, Object detail, long row, int origin) {
        int index = log.size();
        if (!log.has(detail)) {
            log.knownDetails.add(detail);
        }
        lastRow = row < 0 ? lastRow : row;
        log.steps().add(step);
        log.acts.add(act.ordinal());
        log.keyIds.add(keyId);
        log.details.add(log.knownDetails.indexOf(detail));
        log.hasRows.add(row < 0 ? 0 : 1);
        log.rows.add(lastRow);
        log.times.add(lastTime);
        log.places.add(lastPlace);
        log.causes.add(cause == NONE ? 0 : index - cause);
        log.origins.add(origin == NONE ? 0 : index - origin);
        if (log.lengths.size() == index) {
            log.lengths.add(0);
        }
        return index;
    }

    private Map<Object, Integer> standingOfKey() {
        return standing.computeIfAbsent(keyId, added -> {
            node.steps().budget.spend(BYTES_PER_LINK);
            return new HashMap<>(2);
        });
    }

    private <K> void put(Map<K, Integer> open, K name, int deed) {
        if (open.put(name, deed) == null) {
            node.steps().budget.spend(BYTES_PER_LINK);
        }
    }

    private <K> int take(Map<K, Integer> open, K name) {
        Integer deed = open.remove(name);
        if (deed == null) {
            return NONE;
        }
        node.steps().budget.spend(-BYTES_PER_LINK);
        return deed;
    }
}
