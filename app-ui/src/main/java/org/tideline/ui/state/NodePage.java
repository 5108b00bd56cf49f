package org.tideline.ui.state;

import org.tideline.simulator.recording.NodeLog;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** A page on the state of one node, with a menu of the nodes that keep any. */
abstract class NodePage extends Page {
    final Pick<NodeLog> nodes;
    private final NodeChoice watched;

    NodePage(Playback playback, NodeChoice watched, String menuId) {
        super(playback);
        this.watched = watched;
        nodes = watched.menu(menuId, this::refresh);
    }

    abstract void show(Frame frame, NodeLog node);

    /** Shows why there is nothing to show. */
    abstract void fail(String why);

    @Override
    final void show(Frame frame) {
        NodeLog node = watched.in(frame).orElse(null);
        if (node == null) {
            fail(TEXTS.text("stateless"));
        } else {
            nodes.show(NodeChoice.stateful(frame.recording()), node);
            show(frame, node);
        }
    }
}
