package org.tideline.drawing.graph;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Point;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Texts;

/**
 * What a card shows of its node before anything has run.
 *
 * @param category null for a type that is not known
 * @param inputs how many sockets: two inputs with different parts get one each, any number of like ones share one
 */
public record CardFace(String icon, @Nullable Category category, String summary, int inputs, List<Port> outputs) {
    /** Between a card and its note, and below its last socket. */
    public static final double GAP = 12;

    private static final Texts TEXTS = Texts.of(CardFace.class);

    public static CardFace of(Node node, Catalogue catalogue) {
        OperatorType operator = catalogue.find(node.type()).orElse(null);
        if (operator == null) {
            return new CardFace(node.type(), null, node.type(), 1, List.of(new Port(node.id(), Port.MAIN)));
        }
        Description description = operator.description();
        Offer offer = Offer.nearest(description, node);
        Arguments arguments = new Arguments(node.properties());
        boolean sound = arguments.faults(description.parameters()).isEmpty();
        return new CardFace(
                offer.preset().name(),
                description.category(),
                sound ? operator.summary(arguments).text().replace('\n', ' ') : offer.title(),
                description.inputs().most() > 2 ? 1 : description.inputs().most(),
                description.ports().stream()
                        .map(name -> new Port(node.id(), name))
                        .toList());
    }

    /** The first thing that is wrong with a node. */
    public static Optional<String> problem(String id, Plan plan, Catalogue catalogue) {
        return plan.problems().stream()
                .filter(candidate -> id.equals(candidate.node()))
                .findFirst()
                .map(first -> ProblemWords.within(first, plan.pipeline(), catalogue));
    }

    /** What a card says that has no problem of its own, while one upstream has. */
    public static String waiting() {
        return TEXTS.text("card.waiting");
    }

    public double leastHeight() {
        return Placement.portLevel(Math.max(inputs, outputs.size()) - 1) + GAP;
    }

    /** Which of its sockets takes the input with this index. */
    public int socketOf(int index) {
        return Math.min(index, inputs - 1);
    }

    public Point input(Position card, int index) {
        return new Point(card.x(), card.y() + Placement.portLevel(Math.max(0, socketOf(index))));
    }

    public Point output(Position card, Port port) {
        return new Point(
                card.x() + Placement.CARD_WIDTH, card.y() + Placement.portLevel(Math.max(0, outputs.indexOf(port))));
    }
}
