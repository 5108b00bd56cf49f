package org.tideline.ui.canvas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.graph.LinkEdits;
import org.tideline.ui.graph.Offer;
import org.tideline.ui.graph.Placement;

/** A node on the canvas: its icon and name, how it is set up, and either its live figures or what is wrong with it. */
final class Card extends Group {
    private static final Texts TEXTS = Texts.of(Card.class);
    private static final double NOTE_GAP = 12;

    private final String id;
    private final String type;
    private final Glyph icon;
    private final Label title = Parts.label("", "name");
    private final Label summary = Parts.label("", "summary");
    private final Label problem = Parts.label("", "problem");
    private final VBox figures = Parts.styled(new VBox(), "figures");
    private final VBox body = Parts.styled(new VBox(), "body");
    private final Sticky sticky;
    private final List<Port> outputs;

    /** Two inputs with different parts get a socket each; any number of like ones share one. */
    private final int inputs;

    private final List<Socket> sockets = new ArrayList<>();
    private final @Nullable OperatorType operator;
    private @Nullable PropertyTree described;

    Card(Node node, LinkEdits edits, Sticky sticky) {
        this.sticky = sticky;
        id = node.id();
        type = node.type();
        operator = edits.catalogue().find(type).orElse(null);
        outputs = edits.outputs(node);
        inputs = edits.mostInputs(node) > 2 ? 1 : edits.mostInputs(node);
        icon = Glyph.tile(type, operator == null ? null : operator.description().category());
        getStyleClass().add("node-card");
        setAutoSizeChildren(true);
        problem.setWrapText(true);
        summary.setWrapText(true);
        body.getChildren().addAll(Parts.styled(new HBox(icon, new VBox(title, summary)), "head"), problem, figures);
        body.setPrefWidth(Placement.CARD_WIDTH);
        body.setMaxWidth(Placement.CARD_WIDTH);
        body.setMinSize(Placement.CARD_WIDTH, Placement.portLevel(Math.max(inputs, outputs.size()) - 1) + NOTE_GAP);
        sticky.layoutYProperty().bind(body.heightProperty().add(NOTE_GAP));
        IntStream.range(0, inputs).forEach(index -> sockets.add(new Socket(id, null, index)));
        outputs.forEach(port -> sockets.add(new Socket(id, port, outputs.indexOf(port))));
        getChildren().addAll(sticky, body);
        getChildren().addAll(sockets);
        setAccessibleRole(AccessibleRole.LIST_ITEM);
        Tips.attach(body, this::getAccessibleText);
        showProblem("", false);
    }

    String id() {
        return id;
    }

    boolean isFor(Node node) {
        return node.type().equals(type);
    }

    Sticky sticky() {
        return sticky;
    }

    void show(Node node, Position at, Set<Port> wired) {
        moveTo(at);
        title.setText(node.title());
        sticky.show(node.note());
        sockets.forEach(socket -> States.set(
                socket, "wired", socket.output().filter(wired::contains).isPresent()));
        if (!node.properties().equals(described)) {
            described = node.properties();
            describe(node);
        }
        speak();
    }

    /** A card without a problem of its own is {@code waiting} if one upstream has. */
    void showProblem(String text, boolean waiting) {
        problem.setText(waiting ? TEXTS.text("card.waiting") : text);
        Parts.showIf(problem, !problem.getText().isEmpty());
        Parts.showIf(figures, problem.getText().isEmpty());
        States.set(this, "invalid", !text.isEmpty());
        speak();
    }

    /** Reuses its lines, since this is called for each frame of a run. */
    void showFigures(List<Figure> shown) {
        List<javafx.scene.Node> lines = figures.getChildren();
        while (lines.size() < shown.size()) {
            lines.add(new FigureLine());
        }
        lines.subList(shown.size(), lines.size()).clear();
        for (int index = 0; index < shown.size(); index++) {
            ((FigureLine) lines.get(index)).show(shown.get(index));
        }
    }

    Position position() {
        return new Position(getLayoutX(), getLayoutY());
    }

    void moveTo(Position at) {
        setLayoutX(at.x());
        setLayoutY(at.y());
    }

    /** The card itself, without its note. */
    Bounds box() {
        return new BoundingBox(getLayoutX(), getLayoutY(), Placement.CARD_WIDTH, body.getHeight());
    }

    /** Which of its sockets takes the input with this index. */
    int socketOf(int index) {
        return Math.min(index, inputs - 1);
    }

    Point2D input(int index) {
        return new Point2D(getLayoutX(), getLayoutY() + Placement.portLevel(Math.max(0, socketOf(index))));
    }

    /** The index that a wire gets if it is let go here: the first only on the upper of two sockets. */
    int inputNear(Point2D point) {
        return inputs == 2 && input(0).distance(point) < NOTE_GAP ? 0 : Integer.MAX_VALUE;
    }

    Point2D output(Port port) {
        double level = Placement.portLevel(Math.max(0, outputs.indexOf(port)));
        return new Point2D(getLayoutX() + Placement.CARD_WIDTH, getLayoutY() + level);
    }

    /** The output that is nearest to a point. A sink has none, and answers with the main one that it lacks. */
    Port outputNear(Point2D point) {
        Port main = new Port(id, Port.MAIN);
        boolean atTheEdge = point.getX() > getLayoutX() + Placement.CARD_WIDTH - 2 * NOTE_GAP;
        return outputs.stream()
                .filter(port -> atTheEdge)
                .min(Comparator.comparingDouble(port -> output(port).distance(point)))
                .orElse(main);
    }

    private void describe(Node node) {
        if (operator == null) {
            summary.setText(type);
            return;
        }
        Description description = operator.description();
        Offer offer = Offer.nearest(description, node);
        Arguments arguments = new Arguments(node.properties());
        icon.show(offer.preset().name());
        boolean sound = arguments.faults(description.parameters()).isEmpty();
        summary.setText(sound ? operator.summary(arguments).text().replace('\n', ' ') : offer.title());
    }

    private void speak() {
        setAccessibleText(String.join("\n", title.getText(), summary.getText(), problem.getText())
                .strip());
    }

    private static final class FigureLine extends HBox {
        private final Label label = Parts.growing(Parts.label("", "muted"));
        private final Label value = new Label();

        FigureLine() {
            super(6);
            value.setMinWidth(USE_PREF_SIZE);
            getChildren().addAll(label, value);
        }

        void show(Figure figure) {
            label.setText(figure.label());
            value.setText(figure.value());
            if (!value.getStyleClass().contains(figure.tone())) {
                value.getStyleClass().setAll("label", "value", figure.tone());
            }
        }
    }
}
