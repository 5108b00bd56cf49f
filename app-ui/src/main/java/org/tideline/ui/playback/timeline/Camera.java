package org.tideline.ui.playback.timeline;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.timeline.Survey;
import org.tideline.drawing.timeline.Viewport;
import org.tideline.ui.playback.Frame;

/** Where the timeline looks. It follows the playhead by itself until the user zooms or pans. */
final class Camera {
    private final ObjectProperty<@Nullable Viewport> chosen = new SimpleObjectProperty<>();
    private @Nullable Survey survey;
    private @Nullable Viewport held;

    /** Null while the camera is left to itself. */
    ObservableValue<@Nullable Viewport> chosenProperty() {
        return chosen;
    }

    Survey survey(Frame frame) {
        if (survey == null || !survey.focus().equals(frame.focus())) {
            survey = new Survey(frame.focus());
        }
        return survey;
    }

    Viewport viewport(Frame frame) {
        Viewport fixed = held == null ? chosen.get() : held;
        return fixed == null ? survey(frame).around(frame.moment().clock()) : fixed;
    }

    void choose(@Nullable Viewport viewport) {
        chosen.set(viewport);
    }

    /** Keeps the view still while an event is dragged across it; null lets go. */
    void hold(@Nullable Viewport viewport) {
        held = viewport;
    }

    void follow(Frame frame, long clock) {
        Viewport view = chosen.get();
        if (view != null) {
            chosen.set(survey(frame).following(view, clock));
        }
    }

    /** Moves just enough to show something that happened at this time on the clock. */
    void reveal(Frame frame, long clock) {
        Viewport view = viewport(frame);
        if (clock < view.arrivals().from() || clock > view.arrivals().to()) {
            chosen.set(survey(frame).following(view, clock));
        }
    }
}
