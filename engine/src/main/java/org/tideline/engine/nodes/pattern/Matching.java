package org.tideline.engine.nodes.pattern;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.function.IntPredicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.state.Keys;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.MatchEnd;
import org.tideline.engine.trace.TraceEvent;

/** Takes a key's matches on by one row, or up to a time. */
final class Matching {
    private static final Texts TEXTS = Texts.of(Matching.class);

    private final Rules rules;
    private final MatchRows results;
    private final OperatorContext context;
    private final Position complete;
    private final Position beyondAll;
    private final Cell scratch = new Cell();

    /** Matches are numbered across keys, for the trace. */
    long nextId;

    private record Placed(Position position, Match match) {}

    Matching(Rules rules, MatchRows results, OperatorContext context) {
        this.rules = rules;
        this.results = results;
        this.context = context;
        complete = new Position(rules.steps().size(), 0, false);
        beyondAll = new Position(rules.steps().size() + 1, 0, false);
    }

    /** Says whether the row starts a match. */
    boolean offer(Object key, Matches matches, HeldRow row) {
        IntPredicate fits = fitting(row.row());
        if (matches.groups.isEmpty() && !fits.test(0)) {
            return false;
        }
        List<Placed> born = new ArrayList<>();
        matches.groups.headMap(complete).entrySet().removeIf(group -> {
            Reaction reaction = new Reaction(rules.steps(), group.getKey(), fits);
            if (!reaction.stays() || !reaction.moves().isEmpty()) {
                group.getValue().forEach(match -> move(key, match, reaction, row, born));
            }
            return !reaction.stays();
        });
        boolean starts = fits.test(0);
        if (starts) {
            move(key, null, new Reaction(rules.steps(), Position.START, fits), row, born);
        }
        born.forEach(placed -> matches.add(placed.position, placed.match));
        release(key, matches, row.number(), match -> row.time());
        if (matches.size() > rules.mostPartialMatches()) {
            throw TEXTS.error("tooMany", Hints.excerpt(Keys.parts(key)), rules.mostPartialMatches());
        }
        return starts;
    }

    /** Time is up for matches that started too long before. One that only waited for a row not to come is complete. */
    void advanceTo(Object key, Matches matches, long time) {
        long within = rules.withinMillis();
        if (within == 0 || !matches.mayChangeBy(time, within, complete)) {
            return;
        }
        List<Match> unopposed = new ArrayList<>();
        matches.removeEarly(complete, first -> first.time() + within <= time, (position, match) -> {
            if (rules.steps().get(position.step()).link() == Step.Link.NOT_FOLLOWED_BY) {
                unopposed.add(match);
            } else {
                results.timeOut(key, match, match.first().time() + within);
            }
        });
        unopposed.forEach(match -> matches.add(complete, match));
        // Flink would give them the final watermark as their time, which no row here may have.
        release(
                key,
                matches,
                MatchRows.BY_TIME,
                match -> time == Times.FINAL_WATERMARK ? match.first().time() + within : time);
    }

    private void move(Object key, @Nullable Match parent, Reaction reaction, HeldRow row, List<Placed> born) {
        boolean branches = reaction.stays();
        for (Reaction.Move move : reaction.moves()) {
            boolean passed = move.taker() == Reaction.PASSED;
            Trail trail = parent == null ? null : parent.trail();
            Match match = new Match(nextId++, passed ? requireNonNull(trail) : new Trail(trail, move.taker(), row));
            born.add(new Placed(move.to(), match));
            if (context.isTraced()) {
                String step = passed ? null : rules.steps().get(move.taker()).name();
                context.trace(new TraceEvent.MatchGrew(
                        context.nodeId(),
                        key,
                        match.id(),
                        parent == null ? -1 : parent.id(),
                        parent != null && branches,
                        row.number(),
                        step));
            }
            branches = true;
        }
        if (parent != null && !branches) {
            results.end(key, parent, reaction.isForbidden() ? MatchEnd.FORBIDDEN : MatchEnd.BROKEN, row.number());
        }
    }

    /** Gives the complete matches, except those that a skip could still discard for an earlier one. */
    private void release(Object key, Matches matches, long cause, ToLongFunction<Match> time) {
        boolean skipping = rules.skip() != Rules.Skip.NONE;
        for (NavigableSet<Match> done = matches.groups.get(complete);
                done != null;
                done = matches.groups.get(complete)) {
            Match match = done.first();
            if (skipping && matches.hasPartialStartedBefore(match, complete)) {
                return;
            }
            done.pollFirst();
            if (done.isEmpty()) {
                matches.groups.remove(complete);
            }
            results.complete(key, match, cause, time.applyAsLong(match));
            if (skipping) {
                HeldRow upTo = rules.skip() == Rules.Skip.TO_NEXT ? match.first() : match.trail().last;
                matches.removeEarly(
                        beyondAll,
                        first -> HeldRow.BY_TIME.compare(first, upTo) <= 0,
                        (position, other) -> results.end(key, other, MatchEnd.SKIPPED, cause));
            }
        }
    }

    /** Each condition is evaluated once at most, and only if a match asks. */
    private IntPredicate fitting(Row row) {
        @Nullable Boolean[] known = new Boolean[rules.steps().size()];
        return step -> {
            Boolean fits = known[step];
            if (fits == null) {
                fits = rules.steps().get(step).condition().holds(row, scratch);
                known[step] = fits;
            }
            return fits;
        };
    }
}
