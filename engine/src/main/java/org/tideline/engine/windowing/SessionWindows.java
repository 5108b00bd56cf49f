package org.tideline.engine.windowing;

import static java.util.Objects.requireNonNull;
import static org.tideline.engine.state.StateTable.ONLY;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Prefetcher;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.operator.Upcoming;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.state.Timer;
import org.tideline.engine.time.Times;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Firing;
import org.tideline.engine.trace.TraceEvent;

/** Session windows. A timer's namespace is its session's anchor. */
final class SessionWindows<C> implements Operator {

    private final long gapMillis;
    private final Evaluation<C> evaluation;
    private final OperatorContext context;
    private final RowKey[] keys;
    private final WindowClock clock;
    private final WindowResults<C> results;
    private final Timers endsAndClearings;
    private final Timers earlyFirings;
    private final StateTable<SessionSet<C>> table;
    private final Prefetcher<SessionSet<C>> prefetcher;

    SessionWindows(long gapMillis, WindowSpec spec, Evaluation<C> evaluation, OperatorContext context) {
        this.gapMillis = gapMillis;
        this.evaluation = evaluation;
        this.context = context;
        keys = spec.newKeys();
        clock = new WindowClock(spec, context);
        results = new WindowResults<>(spec, evaluation, context);
        endsAndClearings = context.timers("ends", spec.domain(), this::onEndOrClearing);
        earlyFirings = context.timers("early-firings", TimeDomain.PROCESSING, this::onEarlyFiring);
        table = context.state()
                .table("sessions", SessionSet.codec(Session.codec(evaluation.codec(), results.standingCodec())));
        prefetcher = new Prefetcher<>(table, sessions -> {
            Session<C> latest = requireNonNull(sessions.latest());
            return (int) latest.end + latest.standingResults.size() + evaluation.touch(latest.contents);
        });
    }

    @Override
    public boolean foresee(int input, Upcoming rows) {
        prefetcher.forRows(rows, keys[input]);
        return true;
    }

    @Override
    public void onRow(int input, Row row) {
        Object key = keys[input].of(row);
        long start = clock.timeOf(row);
        long end = start + gapMillis;
        SessionSet<C> sessions = table.edit(key, ONLY);
        Session<C> touched = sessions == null ? null : sessions.firstTouching(start, end);
        if (sessions != null && touched != null) {
            merge(key, sessions, touched, start, end);
            add(key, touched, input, row);
        } else if (end - 1 > clock.clearedUpTo()) {
            add(key, open(key, sessions, start, end), input, row);
        } else {
            clock.turnAway(key, evaluation.asLate(input, row));
        }
    }

    @Override
    public long countOpenWindows() {
        long[] count = {0};
        table.forEach((key, only, sessions) -> sessions.all().forEach(session -> count[0] += session.ended ? 0 : 1));
        return count[0];
    }

    private Session<C> open(Object key, @Nullable SessionSet<C> known, long start, long end) {
        SessionSet<C> sessions = known;
        if (sessions == null) {
            sessions = new SessionSet<>();
            table.put(key, ONLY, sessions);
        }
        Session<C> session = new Session<>(start, start, end, evaluation.empty());
        sessions.add(session);
        if (context.isTraced()) {
            context.trace(new TraceEvent.WindowOpened(context.nodeId(), key, session.window()));
        }
        return session;
    }

    /** The first of the touched sessions grows to cover the row's own window, and takes in the others. */
    private void merge(Object key, SessionSet<C> sessions, Session<C> merged, long start, long end) {
        List<Window> parts = context.isTraced() ? new ArrayList<>(List.of(merged.window())) : null;
        merged.start = Math.min(start, merged.start);
        merged.end = Math.max(end, merged.end);
        for (Session<C> part = sessions.next(merged, end); part != null; part = sessions.next(merged, end)) {
            if (parts != null) {
                parts.add(part.window());
            }
            takeIn(key, merged, part);
            sessions.remove(part);
        }
        if (parts != null && !parts.get(0).equals(merged.window())) {
            context.trace(new TraceEvent.WindowsMerged(context.nodeId(), key, List.copyOf(parts), merged.window()));
        }
    }

    private void takeIn(Object key, Session<C> merged, Session<C> part) {
        merged.end = Math.max(merged.end, part.end);
        evaluation.addAll(merged.contents, part.contents);
        if (!part.standingResults.isEmpty()) {
            merged.standingResults = Stream.concat(merged.standingResults.stream(), part.standingResults.stream())
                    .toList();
        }
        endsAndClearings.delete(part.timerTime, key, part.anchor);
        cancelEarlyFiring(key, part);
    }

    private void add(Object key, Session<C> session, int input, Row row) {
        evaluation.add(key, session.contents, input, row);
        session.ended = session.end - 1 <= clock.endedUpTo();
        if (context.isTraced()) {
            context.trace(new TraceEvent.RowAssigned(context.nodeId(), key, session.window(), session.ended));
        }
        if (session.ended) {
            fire(key, session, Firing.LATE);
        } else if (clock.firesEarly() && !session.firesEarly) {
            session.firesEarly = true;
            earlyFirings.set(clock.nextEarlyFiring(), key, session.anchor);
        }
        if (dueTime(session) < session.timerTime) {
            if (session.timerTime != Times.NEVER) {
                endsAndClearings.delete(session.timerTime, key, session.anchor);
            }
            setTimer(key, session);
        }
    }

    private void onEndOrClearing(Timer timer) {
        prefetcher.onTimer(endsAndClearings, false);
        Object key = timer.key();
        SessionSet<C> sessions = requireNonNull(table.edit(key, ONLY));
        Session<C> session = sessionOf(timer, sessions);
        if (!session.ended && timer.time() == dueTime(session)) {
            session.ended = true;
            cancelEarlyFiring(key, session);
            fire(key, session, Firing.ON_TIME);
        }
        if (timer.time() < dueTime(session)) {
            setTimer(key, session);
            return;
        }
        evaluation.discard(key, () -> session.contents);
        sessions.remove(session);
        if (sessions.isEmpty()) {
            table.remove(key, ONLY);
        }
        if (context.isTraced()) {
            context.trace(new TraceEvent.WindowCleared(context.nodeId(), key, session.window()));
        }
    }

    private void onEarlyFiring(Timer timer) {
        Session<C> session = sessionOf(timer, requireNonNull(table.edit(timer.key(), ONLY)));
        session.firesEarly = false;
        fire(timer.key(), session, Firing.EARLY);
    }

    private void cancelEarlyFiring(Object key, Session<C> session) {
        if (session.firesEarly) {
            session.firesEarly = false;
            earlyFirings.delete(clock.nextEarlyFiring(), key, session.anchor);
        }
    }

    private void fire(Object key, Session<C> session, Firing firing) {

        session.standingResults =
                results.fire(key, session.window(), session.contents, firing, session.standingResults);
    }

    /** When something next happens to the session: its end, or after that its clearing. */
    private long dueTime(Session<C> session) {
        return session.ended ? clock.clearingTime(session.end - 1) : session.end - 1;
    }

    private void setTimer(Object key, Session<C> session) {
        session.timerTime = dueTime(session);
        endsAndClearings.set(session.timerTime, key, session.anchor);
    }

    private Session<C> sessionOf(Timer timer, SessionSet<C> sessions) {
        return requireNonNull(sessions.firstTouching(timer.namespace(), timer.namespace()));
    }
}
