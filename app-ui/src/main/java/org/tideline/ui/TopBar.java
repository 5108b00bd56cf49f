package org.tideline.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.tideline.engine.data.Field;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Segmented;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.document.Document;
import org.tideline.ui.playback.TransportBar;

/** The menus and the transport, and as much as fits of the backend switch and the button that runs on Flink. */
final class TopBar extends HBox {
    private static final Texts TEXTS = Texts.of(TopBar.class);
    private static final Parameter<String> BACKEND = Settings.BACKEND;

    private final MenuBar menus;
    private final TransportBar transport;
    private final Region indent = new Region();
    /** The last gives way first. */
    private final List<Region> optional;

    private final HBox end;

    TopBar(MenuBar menus, TransportBar transport, Document document, Command runOnFlink) {
        this.menus = menus;
        this.transport = transport;
        Region caption = Parts.label(BACKEND.label().text(), "muted");
        Region backend = backendSwitch(document);
        Button flink = runOnFlink.button();
        flink.setId("run-on-flink");
        flink.setText(TEXTS.text("runOnFlink"));
        Tips.attach(flink, runOnFlink::name);
        optional = List.of(backend, flink, caption);
        end = Parts.styled(new HBox(caption, backend, flink), "end");
        Stream.of(menus, transport, end).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        getStyleClass().add("top-bar");
        setMinWidth(0);
        getChildren().addAll(menus, indent, transport, Parts.growing(new Region()), end);
    }

    @Override
    protected void layoutChildren() {
        double room = getWidth() - snappedLeftInset() - snappedRightInset() - menus.prefWidth(-1);
        double wanted = optional.stream()
                .mapToDouble(part -> part.prefWidth(-1) + end.getSpacing())
                .sum();
        // Centring the transport by its present width would move its buttons whenever a text in it changes.
        indent.setPrefWidth(Math.max(0, Math.floor((room - wanted - transport.usualWidth()) / 2)));
        room -= indent.getPrefWidth() + transport.prefWidth(-1);
        for (Region part : optional) {
            room -= part.prefWidth(-1) + end.getSpacing();
            Parts.showIf(part, room >= 0);
        }
        super.layoutChildren();
    }

    private static Region backendSwitch(Document document) {
        Segmented<String> choice = new Segmented<>(
                ((ValueKind.Choice) BACKEND.kind()).options(),
                option -> BACKEND.optionLabel(option).text());
        choice.setAccessibleText(BACKEND.label().text());
        choice.setOnChosen(option -> document.edit(pipeline -> pipeline.withSetting(BACKEND.path(), option)));
        document.pipelineProperty()
                .subscribe(pipeline ->
                        choice.valueProperty().set(Field.loose(String.valueOf(BACKEND.jsonIn(pipeline.settings())))));
        Tips.attach(choice, () -> BACKEND.help().text());
        return choice;
    }
}
