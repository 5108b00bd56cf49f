package org.tideline.ui.importing;

import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.tideline.drawing.shape.Lettering;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.TimeStyle;
import org.tideline.simulator.importing.ImportChoices;
import org.tideline.simulator.importing.ImportPreview;
import org.tideline.simulator.importing.Roles;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;

/** A file's first rows, under each field's name and type. The fields that play a part come first. */
final class SampleTable extends TableView<Row> {
    private static final Texts TEXTS = Texts.of(SampleTable.class);
    private static final int MOST_ROWS = 100;
    /** A table makes a cell for every column, in view or not. */
    private static final int MOST_COLUMNS = 80;

    private static final Lettering LETTERING = new Lettering(13, true);
    private static final TimeDisplay TIMES = new TimeDisplay(TimeStyle.DATE_TIME, ZoneOffset.UTC);

    private final Consumer<UnaryOperator<ImportChoices>> change;

    SampleTable(Consumer<UnaryOperator<ImportChoices>> change) {
        this.change = change;
        setId("import-sample");
        setFixedCellSize(24);
        setPlaceholder(Parts.label(TEXTS.text("noRows"), "muted"));
    }

    void show(ImportPreview preview) {
        Roles roles = preview.roles();
        List<String> leading = Stream.of(
                        roles.eventTime().stream(),
                        roles.arrivalTime().stream(),
                        Stream.ofNullable(roles.partition()),
                        Stream.ofNullable(roles.key()))
                .flatMap(fields -> fields)
                .toList();
        getColumns().clear();
        getItems().setAll(preview.sample().rows().stream().limit(MOST_ROWS).toList());
        getColumns()
                .setAll(Stream.concat(leading.stream(), preview.sample().fields().stream())
                        .distinct()
                        .limit(MOST_COLUMNS)
                        .map(field -> column(field, leading.contains(field), preview))
                        .toList());
    }

    private TableColumn<Row, String> column(String field, boolean leads, ImportPreview preview) {
        FieldPath path = FieldPath.require(preview.sample().schema(), field);
        Function<Row, String> text = row ->
                path.valueIn(row) == null ? "" : TIMES.value(path.valueIn(row)).replace('\n', ' ');
        Label name = Parts.label(field, "heading");
        States.set(name, "leads", leads);
        TableColumn<Row, String> column = new TableColumn<>();
        column.setGraphic(new VBox(name, types(field, preview)));
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(text.apply(cell.getValue())));
        double widest = Stream.concat(
                        Stream.of(field), getItems().stream().limit(10).map(text))
                .mapToDouble(LETTERING::widthOf)
                .max()
                .orElse(0);
        column.setPrefWidth(Math.max(112, Math.min(300, widest + 22)));
        return column;
    }

    private MenuButton types(String field, ImportPreview preview) {
        MenuButton menu = Parts.styled(new MenuButton(preview.typeOf(field).toString()), "flat", "type");
        menu.setAccessibleText(TEXTS.text("typeOf", field));
        menu.setDisable(preview.roles().eventTime().contains(field)
                || preview.roles().arrivalTime().contains(field));
        for (Type type : Type.Scalar.values()) {
            menu.getItems()
                    .add(Command.of(type.toString(), "", () -> change.accept(choices -> choices.withType(field, type)))
                            .menuItem());
        }
        return menu;
    }
}
