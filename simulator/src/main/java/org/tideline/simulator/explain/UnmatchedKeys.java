package org.tideline.simulator.explain;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.text.Hints;
import org.tideline.simulator.recording.NodeLog;

/** A join that gives nothing, because no key comes by both of its inputs. */
final class UnmatchedKeys implements Trap {
    @Override
    public Optional<Explanation> at(NodeLog node, Phrases phrases) {
        List<StreamShape> inputs = node.planned().inputs();
        if (!node.hasDeeds()
                || inputs.size() != 2
                || inputs.stream().anyMatch(input -> input.key().isEmpty())
                || node.results().size() > 0) {
            return Optional.empty();
        }
        List<Set<Object>> keys = List.of(new LinkedHashSet<>(), new LinkedHashSet<>());
        node.rows()
                .upTo(node.steps().last())
                .forEach(row -> keys.get(row.input()).add(row.key()));
        if (keys.stream().anyMatch(Set::isEmpty) || !Collections.disjoint(keys.get(0), keys.get(1))) {
            return Optional.empty();
        }
        Explanation.Builder finding = new Explanation.Builder().say("unmatched.node", phrases.node(node));
        for (int input = 0; input < inputs.size(); input++) {
            finding.say(
                    "unmatched.input",
                    input,
                    Phrases.list(inputs.get(input).key(), Hints::excerpt),
                    Phrases.list(List.copyOf(keys.get(input)), phrases::key));
        }
        return Optional.of(finding.light(List.of(node.planned().owner())).titled("unmatched.title"));
    }
}
