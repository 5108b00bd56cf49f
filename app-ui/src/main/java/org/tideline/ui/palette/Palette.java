package org.tideline.ui.palette;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.graph.Offer;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.text.Texts;
import org.tideline.ui.canvas.Gesture;
import org.tideline.ui.canvas.GraphCanvas;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.graph.Search;

/** Every preset of the catalogue by category, below the common ones. An entry is dragged onto the canvas, or clicked to add it there. */
public final class Palette extends VBox {
    private static final Texts TEXTS = Texts.of(Palette.class);

    /** What most pipelines are made of, from source to sink: as many as a small screen shows without scrolling. */
    private static final List<String> COMMON =
            List.of("inline-source", "file-source", "filter", "key-by", "tumbling", "session", "screen", "file-sink");

    private final GraphCanvas canvas;
    private final Map<Offer, Button> entries = new LinkedHashMap<>();
    private final VBox list = Parts.styled(new VBox(), "entries");
    private @Nullable Gesture carrying;

    public Palette(Catalogue catalogue, GraphCanvas canvas) {
        this.canvas = canvas;
        getStyleClass().add("palette");
        Offer.allIn(catalogue).forEach(offer -> entries.put(offer, entryFor(offer, "offer-")));
        TextField search = new TextField();
        search.setPromptText(TEXTS.text("search"));
        search.setAccessibleText(TEXTS.text("search"));
        search.textProperty().subscribe(this::show);
        search.setOnAction(
                event -> matching(search.getText()).stream().findFirst().ifPresent(offer -> {
                    search.clear();
                    canvas.add(offer);
                }));
        ScrollPane scroller = new ScrollPane(list);
        scroller.setFitToWidth(true);
        setVgrow(scroller, Priority.ALWAYS);
        getChildren().addAll(Parts.styled(new StackPane(search), "search"), scroller);
    }

    private List<Offer> matching(String query) {
        return Search.among(List.copyOf(entries.keySet()), query, Offer::title, Offer::keywords);
    }

    private void show(String query) {
        List<Offer> offers = matching(query);
        list.getChildren().setAll(query.isBlank() ? group(TEXTS.text("common"), commonEntries()) : List.of());
        offers.stream()
                .collect(Collectors.groupingBy(
                        offer -> offer.description().category(), LinkedHashMap::new, Collectors.toList()))
                .forEach((category, members) -> {
                    list.getChildren()
                            .addAll(group(
                                    TEXTS.text("category." + category),
                                    members.stream().map(entries::get).toList()));
                });
        if (offers.isEmpty()) {
            list.getChildren().add(Parts.paragraph(TEXTS.text("nothing"), "category"));
        }
    }

    private List<Button> commonEntries() {
        return COMMON.stream()
                .flatMap(name -> entries.keySet().stream()
                        .filter(offer -> offer.preset().name().equals(name)))
                .map(offer -> entryFor(offer, "common-"))
                .toList();
    }

    /** A heading that folds its entries away. Each search starts with all of them open. */
    private List<Region> group(String heading, List<Button> members) {
        BooleanProperty open = new SimpleBooleanProperty(true);
        VBox folded = new VBox();
        folded.getChildren().addAll(members);
        open.subscribe(on -> Parts.showIf(folded, on));
        return List.of(Parts.styled(Parts.disclosure(heading, open), "category"), folded);
    }

    private Button entryFor(Offer offer, String idPrefix) {
        Button entry = new Button(
                offer.title(),
                Glyph.tile(offer.preset().name(), offer.description().category()));
        entry.getStyleClass().setAll("entry");
        entry.setId(idPrefix + offer.preset().name());
        entry.setMaxWidth(Double.MAX_VALUE);
        entry.setAccessibleHelp(offer.preset().about().text());
        Tips.attach(entry, entry::getAccessibleHelp);
        entry.setOnAction(event -> canvas.add(offer));
        entry.setOnDragDetected(event -> carrying = canvas.carry(offer));
        entry.setOnMouseDragged(event -> {
            if (carrying != null) {
                carrying.drag(pointOf(event));
            }
        });
        entry.setOnMouseReleased(event -> letGo().ifPresent(gesture -> gesture.drop(pointOf(event))));
        entry.setOnKeyPressed(event -> letGo().ifPresent(Gesture::cancel));
        return entry;
    }

    private Optional<Gesture> letGo() {
        Optional<Gesture> held = Optional.ofNullable(carrying);
        carrying = null;
        return held;
    }

    private Point2D pointOf(MouseEvent event) {
        return canvas.fromScene(event.getSceneX(), event.getSceneY());
    }
}
