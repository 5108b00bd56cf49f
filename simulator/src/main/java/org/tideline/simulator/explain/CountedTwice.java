package org.tideline.simulator.explain;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.tideline.engine.nodes.window.WindowRules;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedFiring;

/** A window that fires more than once without retracting, into a node that adds up what it receives. */
final class CountedTwice implements Trap {
    @Override
    public Optional<Explanation> at(NodeLog node, Phrases phrases) {
        if (Misses.rulesOf(node).isEmpty() && !node.isInProcessingTime()) {
            return Optional.empty();
        }
        // A window join has no way to retract.
        if (node.retracts() || node.hasDeeds()) {
            return Optional.empty();
        }
        for (NodeLog below : new Graph(phrases.recording()).statefulBelow(node)) {
            List<RecordedFiring> repeats = repeatsTakenIn(node, below);
            if (!repeats.isEmpty() && below.planned().node().properties().get("aggregates") != null) {
                RecordedFiring first = repeats.get(0);
                return Optional.of(new Explanation.Builder()
                        .say(
                                "twice.firings",
                                phrases.node(node),
                                repeats.size(),
                                phrases.window(first.window()),
                                phrases.time(first.clock()))
                        .say("twice.effect", phrases.node(below))
                        .light(List.of(node.id(), below.id()))
                        .about(List.of(first))
                        .offer(Fix.of(
                                Phrases.TEXTS.message("fix.retract", phrases.node(node)),
                                node.id(),
                                WindowRules::retracting))
                        .titled("twice.title"));
            }
        }
        return Optional.empty();
    }

    private static List<RecordedFiring> repeatsTakenIn(NodeLog node, NodeLog below) {
        BitSet fired = new BitSet();
        List<RecordedFiring> repeats = new ArrayList<>();
        for (int index = 0; index < node.firings().size(); index++) {
            RecordedFiring firing = node.firings().get(index);
            int window = firing.window().asOf(node.steps().last()).index();
            if (fired.get(window)
                    && below.rows().during(firing.step()).stream().anyMatch(row -> row.fate() != Fate.TOO_LATE)) {
                repeats.add(firing);
            }
            fired.set(window);
        }
        return repeats;
    }
}
