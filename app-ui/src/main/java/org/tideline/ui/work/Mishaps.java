package org.tideline.ui.work;

import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** What to say when work off the UI thread fails. */
public final class Mishaps {
    private static final Texts TEXTS = Texts.of(Mishaps.class);

    private Mishaps() {}

    public static Message explain(Throwable mishap) {
        if (mishap instanceof TidelineException foreseen) {
            return foreseen.message();
        }
        return mishap instanceof OutOfMemoryError || mishap.getCause() instanceof OutOfMemoryError
                ? TEXTS.message("work.memory", Runtime.getRuntime().maxMemory() >> 20)
                : TEXTS.message("work.crashed", mishap.toString());
    }
}
