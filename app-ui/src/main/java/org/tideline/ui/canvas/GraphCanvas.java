package org.tideline.ui.canvas;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.graph.Offer;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Menus;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;
import org.tideline.ui.document.Selection;
import org.tideline.ui.graph.LinkEdits;
import org.tideline.ui.playback.Playback;

/** The pane on which the graph is drawn and edited. */
public final class GraphCanvas extends StackPane {
    private static final Texts TEXTS = Texts.of(GraphCanvas.class);
    private static final double ZOOM_STEP = 1.25;

    private final Board board;
    private final DotGrid grid;
    private final Minimap minimap;
    private final EditCommands commands;
    private @Nullable ContextMenu menu;

    /** {@code inspect} takes the user to the selected node's form. */
    public GraphCanvas(Document document, Selection selection, Notices notices, Runnable inspect) {
        LinkEdits edits = new LinkEdits(document.simulator().catalogue());
        GraphView graph = new GraphView(document, selection, edits, this::requestFocus);
        Viewport viewport = new Viewport(this, graph);
        board = new Board(this, document, selection, edits, graph, viewport);
        grid = new DotGrid(this, viewport);
        minimap = new Minimap(graph, viewport, document.selectedNodeProperty());
        Pointer pointer = new Pointer(board, inspect);
        commands = new EditCommands(board, pointer, new Copying(board, pointer, notices));
        new Keys(board, pointer, commands, inspect).install();

        getStyleClass().add("graph-canvas");
        setFocusTraversable(true);
        setMinSize(200, 120);
        setAccessibleRole(AccessibleRole.LIST_VIEW);
        setAccessibleHelp(TEXTS.text("canvas.help"));
        getChildren().addAll(grid, graph, invitation(), zoomButtons(), minimap, notices);

        setAlignment(notices, Pos.BOTTOM_CENTER);
        layoutBoundsProperty().subscribe(bounds -> setClip(new Rectangle(bounds.getWidth(), bounds.getHeight())));
        document.openedProperty().subscribe(count -> viewport.fit());
        document.pipelineProperty().subscribe(pipeline -> minimap.draw());
        graph.extentProperty().subscribe(extent -> requestLayout());
        document.selectedNodeProperty().subscribe(lead -> announce());
        addEventHandler(MouseEvent.MOUSE_CLICKED, this::offerMenu);
        addEventFilter(
                MouseEvent.MOUSE_PRESSED, event -> Optional.ofNullable(menu).ifPresent(ContextMenu::hide));
    }

    /** Shows the run's figures on the cards, and its rows on the wires. */
    public void follow(Playback playback) {
        new LiveCards(board, playback).install();
        playback.trafficProperty().subscribe(new Traffic(board.graph())::show);
    }

    /** Starts carrying a new node in from outside. */
    public Gesture carry(Offer offer) {
        board.viewport().hold();
        return new PlaceGesture(board, offer);
    }

    /** The point of the graph, as gestures take it. */
    public Point2D fromScene(double x, double y) {
        return board.graph().sceneToLocal(x, y);
    }

    /** Adds a node after the selected one, or in the selected wire. */
    public void add(Offer offer) {
        new Adding(board).bySelection(offer, commands.here());
    }

    public void goTo(String node) {
        board.pipeline().node(node).ifPresent(found -> board.goTo(List.of(node)));
    }

    /** How large the graph may be drawn when it is fitted. */
    public void setNaturalZoom(double zoom) {
        board.viewport().setNaturalZoom(zoom);
    }

    public BooleanProperty gridProperty() {
        return grid.visibleProperty();
    }

    public BooleanProperty minimapProperty() {
        return minimap.wantedProperty();
    }

    public List<List<Command>> editCommands() {
        return commands.all();
    }

    public List<Command> viewCommands() {
        Viewport viewport = board.viewport();
        return List.of(
                Command.of(TEXTS.text("command.zoomIn"), "Shortcut+Equals", () -> viewport.zoomBy(ZOOM_STEP)),
                Command.of(TEXTS.text("command.zoomOut"), "Shortcut+Minus", () -> viewport.zoomBy(1 / ZOOM_STEP)),
                Command.of(TEXTS.text("command.fit"), "Shortcut+0", viewport::fit));
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        board.graph().layout();
        board.viewport().settle();
    }

    private HBox zoomButtons() {
        HBox buttons = Parts.styled(new HBox(), "zoom-buttons");
        Iterator<String> icons = List.of("plus", "minus", "fit").iterator();
        for (Command command : viewCommands()) {
            Button button = Glyph.button(icons.next(), command.name(), command.action());
            button.setFocusTraversable(false);
            buttons.getChildren().add(button);
        }
        buttons.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(buttons, Pos.BOTTOM_LEFT);
        return buttons;
    }

    private Label invitation() {
        Label invitation = Parts.paragraph(TEXTS.text("canvas.empty"), "invitation");
        invitation.setMouseTransparent(true);
        board.document()
                .pipelineProperty()
                .subscribe(pipeline -> invitation.setVisible(pipeline.nodes().isEmpty()));
        return invitation;
    }

    private void announce() {
        setAccessibleText(board.selection()
                .lead()
                .map(lead -> TEXTS.text("canvas.selected", lead.title()))
                .orElse(TEXTS.text("canvas.name")));
    }

    private void offerMenu(MouseEvent event) {
        if (event.getButton() == MouseButton.SECONDARY && event.isStillSincePress()) {
            menu = new ContextMenu();
            menu.getItems().setAll(Menus.items(editCommands()));
            menu.show(this, event.getScreenX(), event.getScreenY());
        }
    }
}
