package org.tideline.simulator.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.tideline.engine.pipeline.Port;

/**
 * What went along one wire while the playhead moved on.
 *
 * @param to the id of the node at its end
 * @param figure the last of the rows in a word; may be empty
 * @param watermark the newest that went along it, if any
 * @param barrier the number of the newest checkpoint whose barrier went along it, or 0
 */
public record Crossing(Port from, String to, int rows, String figure, OptionalLong watermark, int barrier) {
    /** The wires that carried anything after one step, up to and including another. */
    public static List<Crossing> between(Recording recording, int afterStep, int lastStep) {
        List<Crossing> crossings = new ArrayList<>();
        int passed = recording.steps().barriers().countUpTo(lastStep);
        int barrier = passed > recording.steps().barriers().countUpTo(afterStep) ? passed : 0;
        for (NodeLog receiver : recording.nodes()) {
            for (Port from : receiver.planned().node().inputs()) {
                NodeLog sender = recording.node(from.node()).orElseThrow();
                PortLog port = sender.port(from.name());
                int sent = port.steps().countUpTo(lastStep);
                int rows = sent - port.steps().countUpTo(afterStep);
                long watermark = sender.watermark().at(lastStep);
                boolean advanced = watermark != sender.watermark().at(afterStep);
                boolean drawn = !sender.planned().isStep();
                if (drawn && (rows > 0 || advanced || barrier > 0)) {
                    crossings.add(new Crossing(
                            from,
                            receiver.planned().owner(),
                            rows,
                            rows > 0 ? recording.wording().figure(port.row(sent - 1)) : "",
                            advanced ? OptionalLong.of(watermark) : OptionalLong.empty(),
                            barrier));
                }
            }
        }
        return crossings;
    }
}
