package org.tideline.engine.windowing;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.time.Window;

/** The two fields that say which window a row is of. */
public final class WindowFields {
    public static final String START = "window_start";
    public static final String END = "window_end";
    public static final List<Field> BOTH =
            List.of(new Field(START, Type.Scalar.TIMESTAMP), new Field(END, Type.Scalar.TIMESTAMP));

    private WindowFields() {}

    /** Writes both, from {@code firstField} on. */
    public static void write(Window window, Row target, int firstField) {
        target.setWord(firstField, window.start());
        target.setWord(firstField + 1, window.end());
    }

    /** A slice or a session with what it holds, for a state browser. */
    static Object show(Window window, Object contents) {
        Map<String, Object> shown = new LinkedHashMap<>();
        shown.put(START, Instant.ofEpochMilli(window.start()));
        shown.put(END, Instant.ofEpochMilli(window.end()));
        shown.put("contents", contents);
        return shown;
    }
}
