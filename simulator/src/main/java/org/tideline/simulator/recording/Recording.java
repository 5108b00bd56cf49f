package org.tideline.simulator.recording;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Message;
import org.tideline.simulator.recording.columns.Column;

/** A finished run. It never changes, so threads may share it. A {@link Recorder} makes it. */
public final class Recording {
    private final Plan plan;
    private final Steps steps;
    private final Map<String, NodeLog> nodes;
    private final Column measuredSteps;
    private final Pacing pacing;
    private final @Nullable Problem failure;
    private final @Nullable Message cut;
    private final Wording wording;

    Recording(
            Plan plan,
            Steps steps,
            Map<String, NodeLog> nodes,
            Column measuredSteps,
            Pacing pacing,
            @Nullable Problem failure,
            @Nullable Message cut) {
        this.plan = plan;
        this.steps = steps;
        this.nodes = nodes;
        this.measuredSteps = measuredSteps;
        this.pacing = pacing;
        this.failure = failure;
        this.cut = cut;
        wording = new Wording(plan.timeDisplay());
    }

    /** The same run, for a plan that differs only in positions, labels and notes. */
    public Recording relabelled(Plan other) {
        return new Recording(other, steps, nodes, measuredSteps, pacing, failure, cut);
    }

    public Plan plan() {
        return plan;
    }

    public Wording wording() {
        return wording;
    }

    /** What to call a node on screen. */
    public String title(NodeLog node) {
        return plan.pipeline().node(node.id()).map(Node::title).orElse(node.id());
    }

    public Steps steps() {
        return steps;
    }

    public Pacing pacing() {
        return pacing;
    }

    /** The nodes that ran, upstream ones first. */
    public List<NodeLog> nodes() {
        return List.copyOf(nodes.values());
    }

    public Optional<NodeLog> node(String id) {
        return Optional.ofNullable(nodes.get(id));
    }

    /** The steps after which state was measured: all of a small run, fewer as the state grows. */
    public Column measuredSteps() {
        return measuredSteps;
    }

    /** What ended the run in its last step. The message says where. */
    public Optional<Problem> failure() {
        return Optional.ofNullable(failure);
    }

    /** Why the recording ends before the run would have: it was stopped, or reached its limit. */
    public Optional<Message> cutShort() {
        return Optional.ofNullable(cut);
    }

    /** Why the run is not all there: it failed, or was cut short. */
    public Optional<Message> shortfall() {
        return failure().map(Problem::message).or(this::cutShort);
    }

    public boolean isComplete() {
        return failure == null && cut == null;
    }

    /** The moment when this step is just over, or the nearest that there is. */
    public Moment after(int step) {
        int within = Math.max(0, Math.min(step, steps.last()));
        return new Moment(this, within, steps.clock(within));
    }

    /** The moment when all of this millisecond has happened. The clock may be past the last step. */
    public Moment atClock(long clock) {
        int taken = steps.countUpTo(clock);
        return taken == 0 ? after(0) : new Moment(this, taken - 1, clock);
    }

    /** See {@link Pacing}. */
    public Moment atPosition(long position) {
        return new Moment(this, pacing.stepAt(position), pacing.clockAt(position));
    }

    public Moment end() {
        return after(steps.last());
    }
}
