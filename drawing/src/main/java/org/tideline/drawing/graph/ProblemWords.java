package org.tideline.drawing.graph;

import java.util.List;
import java.util.Optional;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.text.Texts;

/** Words a problem with the label that its field has in the inspector. */
public final class ProblemWords {
    private static final Texts TEXTS = Texts.of(ProblemWords.class);

    private ProblemWords() {}

    /** For where it is clear which node is meant. */
    public static String within(Problem problem, Pipeline pipeline, Catalogue catalogue) {
        Optional<Node> node = Optional.ofNullable(problem.node()).flatMap(pipeline::node);
        PropertyTree properties = node.map(Node::properties).orElse(pipeline.settings());
        List<Parameter<?>> parameters = node.isEmpty()
                ? Settings.PARAMETERS
                : catalogue
                        .find(node.get().type())
                        .map(type -> type.description().parameters())
                        .orElse(List.of());
        String property = problem.property();
        if (property == null || property.equals("inputs")) {
            return problem.message().text();
        }
        String field = parameters.stream()
                .filter(parameter -> parameter.appliesIn(properties) && isAbout(problem, parameter))
                .findFirst()
                .map(parameter -> parameter.label().text())
                .orElse(property);
        return TEXTS.text("inField", field, problem.message());
    }

    public static boolean isAbout(Problem problem, Parameter<?> parameter) {
        return (problem.property() + ".").startsWith(parameter.path() + ".");
    }
}
