package org.tideline.ui.state;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.tideline.ui.controls.Command;

/** A small menu that shows its choice. */
final class Pick<T> extends MenuButton {
    private final Function<T, String> label;
    private final UnaryOperator<String> caption;
    private final Consumer<T> onChosen;
    private List<String> labels = List.of();
    private List<T> options = List.of();

    Pick(String id, Function<T, String> label, UnaryOperator<String> caption, Consumer<T> onChosen) {
        this.label = label;
        this.caption = caption;
        this.onChosen = onChosen;
        setId(id);
        setMnemonicParsing(false);
        getStyleClass().addAll("quiet", "small");
    }

    void show(List<T> offered, T chosen) {
        options = offered;
        setText(caption.apply(label.apply(chosen)));
        List<String> wanted = offered.stream().map(label).toList();
        if (!wanted.equals(labels)) {
            labels = wanted;
            getItems()
                    .setAll(IntStream.range(0, wanted.size())
                            .mapToObj(this::item)
                            .toList());
        }
    }

    private MenuItem item(int index) {
        return Command.of(labels.get(index), "", () -> onChosen.accept(options.get(index)))
                .menuItem();
    }
}
