package org.tideline.engine.nodes.window;

import java.util.List;
import java.util.Optional;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.Window;
import org.tideline.engine.windowing.WindowKind;
import org.tideline.engine.windowing.WindowShape;

/** What a valid window or window-join node's properties mean, for those who explain a run. It asks the operators' own rules. */
public final class WindowRules {
    private final WindowKind kind;
    private final long latenessMillis;

    public WindowRules(Node node) {
        Arguments arguments = new Arguments(node.properties());
        kind = WindowType.kindOf(arguments);
        latenessMillis = arguments.find(WindowShape.ALLOWED_LATENESS).orElse(0L);
    }

    /** Whether this is a window node whose windows wait for watermarks. */
    public static boolean isInEventTime(PlannedNode node) {
        return node.description().parameters().contains(WindowParameters.TIME)
                && new Arguments(node.node().properties())
                        .find(WindowParameters.TIME)
                        .equals(Optional.of("event"));
    }

    /** All that a row of this time belongs to, in order, whether or not they are still kept; its own for a session. */
    public List<Window> windowsOf(long time) {
        return kind.windowsOf(time);
    }

    public boolean merges() {
        return kind instanceof WindowKind.Session;
    }

    public long latenessMillis() {
        return latenessMillis;
    }

    public static Node withLateness(Node node, long millis) {
        return node.withProperty(WindowShape.ALLOWED_LATENESS.path(), Durations.format(millis));
    }

    public static Node withOffset(Node node, long millis) {
        return node.withProperty(WindowShape.OFFSET.path(), Durations.format(millis));
    }

    public static Node retracting(Node node) {
        return node.withProperty(WindowParameters.RETRACT.path(), true);
    }
}
