package org.tideline.ui.state;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** The node whose state is looked into. It follows the selection, but may be one of the steps inside an SQL node. */
final class NodeChoice {
    private final Playback playback;
    private @Nullable String picked;

    NodeChoice(Playback playback) {
        this.playback = playback;
    }

    static List<NodeLog> stateful(Recording recording) {
        return recording.nodes().stream()
                .filter(node -> node.state().isPresent())
                .toList();
    }

    /** Of the node that is being looked at if it keeps state, else the first that does. */
    Optional<NodeLog> in(Frame frame) {
        List<NodeLog> all = stateful(frame.recording());
        List<NodeLog> own = all.stream()
                .filter(node -> node.planned()
                        .owner()
                        .equals(frame.focus().node().planned().owner()))
                .toList();
        return Stream.of(
                        own.stream().filter(node -> node.id().equals(picked)),
                        own.stream(),
                        all.stream().filter(frame.focus().judge()::equals),
                        all.stream())
                .flatMap(some -> some)
                .findFirst();
    }

    Pick<NodeLog> menu(String id, Runnable onPicked) {
        return new Pick<>(id, node -> playback.playhead().moment().recording().title(node), title -> title, node -> {
            picked = node.id();
            playback.document().selectedNodeProperty().set(node.planned().owner());
            onPicked.run();
        });
    }
}
