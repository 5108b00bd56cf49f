package org.tideline.simulator.recording;

import java.util.List;
import java.util.Optional;
import org.tideline.engine.time.Window;

/** One key's window. A session that grows or merges is a new one each time, made of {@link #parts}. */
public record RecordedWindow(NodeLog node, int index) implements Recorded {
    @Override
    public Object key() {
        return node.steps().key(keyId());
    }

    public int keyId() {
        return log().keyIds.getInt(index);
    }

    /** {@link Window#GLOBAL} for a count window. */
    public Window span() {
        return new Window(log().starts.get(index), log().ends.get(index));
    }

    @Override
    public int step() {
        return log().opened.getInt(index);
    }

    /** The step of its first firing that was not early, or {@link Steps#NEVER}. */
    public int endedStep() {
        return log().ended.get(index);
    }

    /** The step in which it was cleared or became part of a larger session, or {@link Steps#NEVER}. */
    public int closedStep() {
        return log().closed.get(index);
    }

    /** The step in which its state was let go, or {@link Steps#NEVER}. */
    public int clearedStep() {
        return log().successors.get(index) < 0 ? closedStep() : Steps.NEVER;
    }

    /** The sessions that were joined to make it, in its {@link #step}; one if it only grew. */
    public List<RecordedWindow> parts() {
        return log().partsOf(index);
    }

    public Optional<RecordedWindow> mergedInto() {
        int successor = log().successors.get(index);
        return successor < 0 ? Optional.empty() : Optional.of(log().get(successor));
    }

    /** Itself, or the session that it had become part of when this step was over. */
    public RecordedWindow asOf(int step) {
        int current = index;
        while (log().successors.get(current) >= 0 && log().closed.get(current) <= step) {
            current = log().successors.get(current);
        }
        return log().get(current);
    }

    /**
     * The rows that went into it or its parts, in order. For a sliding count window they are those since the firing
     * before. This looks through all that the node received while the window was kept.
     */
    public List<Placement> placements() {
        return log().placementsIn(index);
    }

    /** Its own firings, in order. */
    public List<RecordedFiring> firings() {
        return node.firings().of(index);
    }

    @Override
    public Optional<RecordedWindow> in(Recording other) {
        Window span = span();
        return span.equals(Window.GLOBAL)
                ? Optional.empty()
                : other.node(node.id()).stream()
                        .flatMap(same -> same.windows().holding(key(), span.start()).stream())
                        .filter(window -> window.span().equals(span))
                        .findFirst();
    }

    private WindowLog log() {
        return node.windows();
    }
}
