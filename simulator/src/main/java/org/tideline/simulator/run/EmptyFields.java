package org.tideline.simulator.run;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Type;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Problem;

/**
 * Finds types for a source's fields that have no values, and so could be anything. They are text, unless the pipeline
 * is valid only with numbers or truths in some of them, as when a day's export has no rows yet.
 */
final class EmptyFields {
    private static final List<Type> KINDS = List.of(Type.Scalar.BIGINT, Type.Scalar.BOOLEAN);
    private static final int MOST_TRIES = 64;

    private EmptyFields() {}

    /** The plan that is valid with the fewest such fields, if there is one. */
    static Optional<Plan> mend(Plan invalid, Function<Map<String, Type>, Plan> planAssuming) {
        Deque<Map<String, Type>> untried = new ArrayDeque<>(guesses(invalid, Map.of()));
        for (int tries = 0; tries < MOST_TRIES && !untried.isEmpty(); tries++) {
            Map<String, Type> assumed = untried.remove();
            Plan plan = planAssuming.apply(assumed);
            if (plan.problems().isEmpty()) {
                return Optional.of(plan);
            }
            untried.addAll(guesses(plan, assumed));
        }
        return Optional.empty();
    }

    /** One more field each, of those that the property at fault names. */
    private static List<Map<String, Type>> guesses(Plan plan, Map<String, Type> assumed) {
        Problem problem = plan.problems().get(0);
        String atFault = Optional.ofNullable(problem.node())
                .flatMap(plan.pipeline()::node)
                .flatMap(node -> Optional.ofNullable(problem.property()).map(path -> faultyIn(node, path)))
                .orElse("");
        List<Map<String, Type>> guesses = new ArrayList<>();
        plan.sources().stream()
                .flatMap(source -> source.emptyFields().stream())
                .filter(name ->
                        !assumed.containsKey(name) && Field.loose(atFault).contains(Field.loose(name)))
                .distinct()
                .forEach(name -> KINDS.forEach(kind -> {
                    Map<String, Type> more = new HashMap<>(assumed);
                    more.put(name, kind);
                    guesses.add(more);
                }));
        return guesses;
    }

    /** A path into a list leads nowhere, so then all of the node counts. */
    private static String faultyIn(Node node, String path) {
        return requireNonNullElse(node.properties().get(path), node.properties().members())
                .toString();
    }
}
