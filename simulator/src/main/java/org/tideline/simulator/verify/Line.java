package org.tideline.simulator.verify;

import java.util.StringJoiner;
import org.tideline.engine.data.Row;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;

/** A row that reached a sink, at a moment of the replay clock or {@link Row#NO_TIME}. */
record Line(long at, Row row) {
    private static final Texts TEXTS = Texts.of(Line.class);

    Message describe(Depth depth, TimeDisplay times) {
        StringJoiner fields = new StringJoiner(", ");
        row.byName().forEach((name, value) -> fields.add(name + "=" + (value == null ? "NULL" : times.value(value))));
        if (depth == Depth.TABLE) {
            return TEXTS.message(
                    "line.plain", (row.change().isRetraction() ? row.change().symbol() + " " : "") + fields);
        }
        Message change = TEXTS.message("line.plain", row.change().symbol() + " " + fields);
        Message timed =
                row.time() == Row.NO_TIME ? change : TEXTS.message("line.timed", change, times.full(row.time()));
        return depth == Depth.MOMENTS ? TEXTS.message("line.at", timed, times.full(at)) : timed;
    }
}
