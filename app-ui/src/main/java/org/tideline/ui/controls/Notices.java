package org.tideline.ui.controls;

import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.tideline.engine.text.Texts;

/** A line of news that floats over the canvas and asks for no answer. */
public final class Notices extends HBox {
    private static final Texts TEXTS = Texts.of(Notices.class);

    private final Label text = Parts.paragraph("");
    private final ProgressBar bar = new ProgressBar();
    private final PauseTransition stay = new PauseTransition(Duration.seconds(10));
    private Runnable onClose = () -> {};

    public Notices() {
        getStyleClass().add("notice");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        text.setMaxWidth(520);
        getChildren().addAll(text, bar, Glyph.button("close", TEXTS.text("notice.close"), () -> {
            setVisible(false);
            onClose.run();
        }));
        stay.setOnFinished(event -> setVisible(false));
        Parts.showIf(bar, false);
        setVisible(false);
    }

    /** It goes away by itself. */
    public void show(String news) {
        present(news, false, () -> {});
        stay.playFromStart();
    }

    /** It stays until the next notice, and closing it cancels the work. */
    public void showProgress(String work, double share, Runnable cancel) {
        stay.stop();
        present(work, true, cancel);
        bar.setProgress(share);
    }

    private void present(String words, boolean working, Runnable closed) {
        text.setText(words);
        onClose = closed;
        Parts.showIf(bar, working);
        setVisible(true);
    }
}
