package org.tideline.drawing.export;

import java.util.Locale;

/** The kinds of file, by their extensions. */
public enum Format {
    PNG(1600, 900, 1),
    SVG(1600, 900, 1),
    GIF(960, 540, 100),
    HTML(900, 440, 300);

    public final int usualWidth;
    public final int usualHeight;
    public final int usualFrames;

    Format(int usualWidth, int usualHeight, int usualFrames) {
        this.usualWidth = usualWidth;
        this.usualHeight = usualHeight;
        this.usualFrames = usualFrames;
    }

    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    public boolean isReplay() {
        return usualFrames > 1;
    }
}
