package org.tideline.ui.playback;

import java.util.Locale;

/** What the playhead can jump to, or break on. */
public enum Stop {
    WATERMARK,
    FIRING,
    LATE_ROW,
    CHECKPOINT,
    /** A row that meets the user's condition. */
    CONDITION;

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
