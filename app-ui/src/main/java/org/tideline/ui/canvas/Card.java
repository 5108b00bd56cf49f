package org.tideline.ui.canvas;

import java.text.BreakIterator;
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
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.graph.CardFace;
import org.tideline.drawing.graph.Figure;
import org.tideline.drawing.graph.Placement;
import org.tideline.drawing.shape.Lettering;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Catalogue;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.controls.Tips;

/** A node on the canvas: its icon and name, how it is set up, and either its live figures or what is wrong with it. */
final class Card extends Group {

    private static final Lettering PROBLEM_TYPE = new Lettering(11.5, false);
    /** What four lines hold, with their ragged ends. */
    private static final double PROBLEM_ROOM = 3 * Placement.CARD_WIDTH;

    private final String id;
    private final String type;
    private final Glyph icon;
    private final Label title = Parts.label("", "name");
    private final Label summary = Parts.label("", "summary");
    private final Label problem = Parts.label("", "problem");
    private final VBox figures = Parts.styled(new VBox(), "figures");
    private final VBox body = Parts.styled(new VBox(), "body");
    private final Sticky sticky;

    private final List<Socket> sockets = new ArrayList<>();
    private final Catalogue catalogue;
    private CardFace face;
    private @Nullable PropertyTree described;
    private String wholeProblem = "";

    Card(Node node, Catalogue catalogue, Sticky sticky) {
        this.catalogue = catalogue;
        this.sticky = sticky;
        id = node.id();
        type = node.type();
        face = CardFace.of(node, catalogue);
        icon = Glyph.tile(face.icon(), face.category());
        getStyleClass().add("node-card");
        setAutoSizeChildren(true);
        problem.setWrapText(true);
        // Where even one sentence is too long, a path or a value is to blame, and the reason comes after it.
        problem.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        summary.setWrapText(true);
        body.getChildren().addAll(Parts.styled(new HBox(icon, new VBox(title, summary)), "head"), problem, figures);
        body.setPrefWidth(Placement.CARD_WIDTH);
        body.setMaxWidth(Placement.CARD_WIDTH);
        body.setMinSize(Placement.CARD_WIDTH, face.leastHeight());
        sticky.layoutYProperty().bind(body.heightProperty().add(CardFace.GAP));
        IntStream.range(0, face.inputs()).forEach(index -> sockets.add(new Socket(id, null, index)));
        face.outputs()
                .forEach(port -> sockets.add(new Socket(id, port, face.outputs().indexOf(port))));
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
            face = CardFace.of(node, catalogue);
            icon.show(face.icon());
            summary.setText(face.summary());
        }
        speak();
    }

    /** A card without a problem of its own is {@code waiting} if one upstream has. */
    void showProblem(String text, boolean waiting) {
        wholeProblem = waiting ? CardFace.waiting() : text;
        problem.setText(gistOf(wholeProblem));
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
        return face.socketOf(index);
    }

    Point2D input(int index) {
        return Curve.onCanvas(face.input(position(), index));
    }

    /** The index that a wire gets if it is let go here: the first only on the upper of two sockets. */
    int inputNear(Point2D point) {
        return face.inputs() == 2 && input(0).distance(point) < CardFace.GAP ? 0 : Integer.MAX_VALUE;
    }

    Point2D output(Port port) {
        return Curve.onCanvas(face.output(position(), port));
    }

    /** The output that is nearest to a point. A sink has none, and answers with the main one that it lacks. */
    Port outputNear(Point2D point) {
        Port main = new Port(id, Port.MAIN);
        boolean atTheEdge = point.getX() > getLayoutX() + Placement.CARD_WIDTH - 2 * CardFace.GAP;
        return face.outputs().stream()
                .filter(port -> atTheEdge)
                .min(Comparator.comparingDouble(port -> output(port).distance(point)))
                .orElse(main);
    }

    private void speak() {
        setAccessibleText(String.join("\n", title.getText(), summary.getText(), wholeProblem)
                .strip());
    }

    /** The first sentence of a problem that does not fit. The tooltip and the inspector have the advice that follows. */
    private static String gistOf(String text) {
        if (PROBLEM_TYPE.widthOf(text) <= PROBLEM_ROOM) {
            return text;
        }
        BreakIterator sentences = BreakIterator.getSentenceInstance();
        sentences.setText(text);
        return text.substring(0, sentences.next()).strip();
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
