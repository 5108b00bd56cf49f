package org.tideline.ui.playback.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.timeline.TimelineKind;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Segmented;
import org.tideline.ui.playback.RunView;

/** Chooses between the two timelines and the views that take their place. */
final class ViewChoice extends StackPane {
    private final ObjectProperty<TimelineKind> kind = new SimpleObjectProperty<>(TimelineKind.TWO_CLOCKS);
    private final ObjectProperty<@Nullable RunView> view = new SimpleObjectProperty<>();
    private final List<RunView> views = new ArrayList<>();
    private final Function<TimelineKind, String> names;
    private final ObservableValue<Boolean> held;
    private Subscription following = Subscription.EMPTY;

    /** The other views speak of the whole run, so they cannot be chosen while the playhead is {@code held}. */
    ViewChoice(Function<TimelineKind, String> names, ObservableValue<Boolean> held) {
        this.held = held;
        this.names = names;
        rebuild();
    }

    /** The timeline that shows, or that showed last. */
    ObjectProperty<TimelineKind> valueProperty() {
        return kind;
    }

    /** Null while a timeline shows. */
    ObjectProperty<@Nullable RunView> viewProperty() {
        return view;
    }

    void add(RunView added) {
        views.add(added);
        view.subscribe(chosen -> Parts.showIf(added.content(), added.equals(chosen)));
        rebuild();
    }

    /** Null for the timeline. */
    void show(@Nullable String id) {
        view.set(views.stream()
                .filter(each -> !held.getValue() && each.id().equals(id))
                .findFirst()
                .orElse(null));
    }

    private void rebuild() {
        List<Object> options = new ArrayList<>(List.of(TimelineKind.values()));
        options.addAll(views);
        Segmented<Object> segments = new Segmented<>(
                options, option -> option instanceof RunView roomy ? roomy.name() : names.apply((TimelineKind) option));
        segments.getChildren().stream()
                .skip(TimelineKind.values().length)
                .forEach(segment -> segment.disableProperty().bind(held));
        segments.setOnChosen(option -> {
            if (option instanceof TimelineKind timeline) {
                kind.set(timeline);
            }
            view.set(option instanceof RunView roomy ? roomy : null);
        });
        Runnable mark = () -> segments.valueProperty().set(Objects.<Object>requireNonNullElse(view.get(), kind.get()));
        following.unsubscribe();
        following = kind.subscribe(now -> mark.run()).and(view.subscribe(now -> mark.run()));
        getChildren().setAll(segments);
    }
}
