package org.tideline.ui.inspector;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableListBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.playback.Playback;

/** What flows out of a port: its fields and, on request, its rows up to the playhead with the newest first. */
final class StreamView extends VBox {
    private static final Texts TEXTS = Texts.of(StreamView.class);

    private final Playback playback;
    private final Port port;
    private final FlowPane fields = Parts.styled(new FlowPane(), "schema");
    private final Label traits = Parts.paragraph("", "muted");
    private final Hyperlink toggle;
    private final BooleanProperty showingRows = new SimpleBooleanProperty();
    private final Subscription subscriptions;
    private @Nullable TableView<Row> table;

    StreamView(Playback playback, Port port, String heading, boolean withRows) {
        this.playback = playback;
        this.port = port;
        getStyleClass().addAll("form-row", "stream");
        fields.setMinWidth(0);
        toggle = Parts.disclosure("", showingRows);
        getChildren().addAll(Parts.label(heading, "caption"), fields, traits, toggle);
        showingRows.set(withRows);
        subscriptions = Subscription.combine(
                playback.document()
                        .planProperty()
                        .map(plan -> plan.shapeOf(port))
                        .subscribe(shape -> showShape(shape)),
                playback.statusProperty().subscribe(status -> showRows()),
                showingRows.subscribe(on -> showRows()));
    }

    void close() {
        subscriptions.unsubscribe();
    }

    /** A slip in the form only greys the last known fields, so that the page keeps its height. */
    private void showShape(Optional<StreamShape> known) {
        setDisable(known.isEmpty() && !fields.getChildren().isEmpty());
        if (isDisable()) {
            return;
        }
        fields.getChildren()
                .setAll(known.stream()
                        .flatMap(shape -> shape.schema().fields().stream())
                        .map(this::chip)
                        .toList());
        traits.setText(known.map(StreamView::traitsOf).orElse(TEXTS.text("stream.unknown")));
        Parts.showIf(traits, !traits.getText().isEmpty());
        Parts.showIf(toggle, known.isPresent());
    }

    private void showRows() {
        List<Row> rows = playback.rowsOn(port);
        toggle.setText(TEXTS.text("stream.rows", rows.size()));
        boolean shown = showingRows.get() && !rows.isEmpty();
        if (shown && table == null) {
            table = Parts.styled(new TableView<>(), Styles.DENSE, Styles.STRIPED);
            table.setAccessibleText(TEXTS.text("stream.table"));
            getChildren().add(table);
        }
        if (table != null) {
            Parts.showIf(table, shown);
            if (shown) {
                fill(table, rows);
            }
        }
    }

    private void fill(TableView<Row> view, List<Row> rows) {
        Schema schema = rows.get(0).schema();
        if (!schema.equals(view.getUserData())) {
            view.setUserData(schema);
            view.setItems(FXCollections.emptyObservableList());
            view.getColumns()
                    .setAll(IntStream.range(0, schema.size())
                            .mapToObj(field -> column(
                                    schema.field(field).name(),
                                    row -> playback.wording().value(row.get(field))))
                            .toList());
            view.getColumns().add(0, column("", row -> row.change().symbol()));
        }
        view.getColumns()
                .get(0)
                .setVisible(playback.document()
                        .planProperty()
                        .get()
                        .shapeOf(port)
                        .filter(StreamShape::retracting)
                        .isPresent());
        view.setItems(new NewestFirst(rows));
    }

    private static TableColumn<Row, String> column(String name, Function<Row, String> text) {
        TableColumn<Row, String> column = new TableColumn<>(name);
        column.setSortable(false);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        return column;
    }

    /** The parts of a ROW are left to the tooltip, as is what does not fit. */
    private Region chip(Field field) {
        Label type = Parts.label(
                field.type().toString().replaceFirst("ROW<.*", "ROW").replaceFirst("<ROW$", "<ROW>"), "type");
        type.setMinWidth(USE_PREF_SIZE);
        HBox chip = Parts.styled(new HBox(Parts.label(field.name()), type), "field-chip");
        chip.maxWidthProperty().bind(widthProperty());
        Tips.attach(chip, field::toString);
        return chip;
    }

    private static String traitsOf(StreamShape shape) {
        return Stream.of(
                        shape.key().isEmpty() ? "" : TEXTS.text("stream.keyed", String.join(", ", shape.key())),
                        shape.timed() ? "" : TEXTS.text("stream.untimed"),
                        shape.retracting() ? TEXTS.text("stream.retracting") : "")
                .filter(trait -> !trait.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** A view, since there may be millions. It equals only itself, so that a table never compares them all. */
    private static final class NewestFirst extends ObservableListBase<Row> {
        private final List<Row> rows;

        NewestFirst(List<Row> rows) {
            this.rows = rows;
        }

        @Override
        public Row get(int index) {
            return rows.get(rows.size() - 1 - index);
        }

        @Override
        public int size() {
            return rows.size();
        }

        @Override
        @SuppressWarnings("UndefinedEquals")
        public boolean equals(@Nullable Object other) {
            return this == other;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(this);
        }
    }
}
