package org.tideline.engine.nodes.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** What one row does to the partial matches at one position. These are the rules of Flink CEP's links and loops. */
final class Reaction {
    /** In place of a step, for a move that lets the row pass. */
    static final int PASSED = -1;

    private final List<Step> steps;
    private final IntPredicate fits;
    private final List<Move> moves = new ArrayList<>(2);
    private final boolean stays;
    private boolean forbidden;

    /** One way on, with the step that takes the row. */
    record Move(Position to, int taker) {}

    /** {@code fits} says whether the row meets the condition of a step. */
    Reaction(List<Step> steps, Position at, IntPredicate fits) {
        this.steps = steps;
        this.fits = fits;
        offer(at);
        // As in Flink, a forbidden row does not undo a match that it completes itself.
        moves.removeIf(move -> forbidden && !isComplete(move.to));
        stays = moves.removeIf(move -> move.taker == PASSED && move.to.compareTo(at) == 0);
    }

    /** The ways on besides staying. */
    List<Move> moves() {
        return moves;
    }

    /** Whether they also go on waiting as they are. */
    boolean stays() {
        return stays;
    }

    boolean isForbidden() {
        return forbidden;
    }

    boolean isComplete(Position position) {
        return position.step() == steps.size();
    }

    private void offer(Position at) {
        if (isComplete(at)) {
            return;
        }
        Step step = steps.get(at.step());
        if (step.isNegative()) {
            offerToNegative(step, at);
        } else if (at.taken() == 0) {
            offerAsFirst(step, at);
        } else {
            offerAsFurther(step, at);
        }
    }

    /** Of the steps with {@code notFollowedBy}, only the last of the pattern is ever waited at. */
    private void offerToNegative(Step step, Position at) {
        Position next = after(at.step());
        if (fits.test(at.step())) {
            forbidden = true;
        } else if (step.link() == Step.Link.NOT_FOLLOWED_BY) {
            moves.add(new Move(at, PASSED));
        } else if (isComplete(next)) {
            moves.add(new Move(next, PASSED));
        } else {
            offer(next);
        }
    }

    private void offerAsFirst(Step step, Position at) {
        boolean fitting = fits.test(at.step());
        if (fitting) {
            take(step, at);
        }
        if (step.link() == Step.Link.FOLLOWED_BY_ANY || (step.link() == Step.Link.FOLLOWED_BY && !fitting)) {
            moves.add(new Move(at, PASSED));
        }
        for (int before = at.step() - 1; guards(before); before--) {
            forbidden |= fits.test(before);
        }
    }

    private void offerAsFurther(Step step, Position at) {
        boolean enough = at.taken() == step.times();
        if (fits.test(at.step())) {
            take(step, at);
        } else if (!step.consecutive()) {
            moves.add(new Move(new Position(at.step(), at.taken(), enough), PASSED));
        }
        forbidden |= guards(at.step() + 1) && fits.test(at.step() + 1);
        if (enough && !at.interrupted()) {
            offer(after(at.step()));
        }
    }

    private void take(Step step, Position at) {
        int taken = Math.min(at.taken() + 1, step.times());
        Position next = after(at.step());
        if (taken < step.times() || step.loops()) {
            moves.add(new Move(new Position(at.step(), taken, false), at.step()));
        }
        if (taken == step.times() && (!step.loops() || isComplete(next))) {
            moves.add(new Move(next, at.step()));
        }
    }

    private Position after(int step) {
        int next = step + 1;
        while (guards(next) && next < steps.size() - 1) {
            next++;
        }
        return new Position(next, 0, false);
    }

    private boolean guards(int step) {
        return step >= 0 && step < steps.size() && steps.get(step).link() == Step.Link.NOT_FOLLOWED_BY;
    }
}
