package org.tideline.ui.playback.timeline;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;

/** One line above the timeline, for an offer or for why a gesture did nothing. */
final class Banner extends HBox {
    private final Label text = Parts.growing(Parts.paragraph(""));
    private final Button action = Parts.styled(new Button(), "accent", "small");

    Banner() {
        getStyleClass().add("strip");
        action.setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        text,
                        action,
                        Glyph.button("close", Texts.of(Banner.class).text("close"), this::hide));
        hide();
    }

    void tell(String news) {
        text.setText(news);
        Parts.showIf(action, false);
        Parts.showIf(this, true);
    }

    void offer(String news, String label, Runnable accepted) {
        tell(news);
        action.setText(label);
        action.setOnAction(event -> {
            hide();
            accepted.run();
        });
        Parts.showIf(action, true);
    }

    void hide() {
        Parts.showIf(this, false);
    }
}
