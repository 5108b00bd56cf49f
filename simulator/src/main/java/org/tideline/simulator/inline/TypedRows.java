package org.tideline.simulator.inline;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Type;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.TimeFields;
import org.tideline.engine.text.Message;
import org.tideline.simulator.events.Findings;
import org.tideline.simulator.events.HeldText;
import org.tideline.simulator.events.TextEvents;
import org.tideline.simulator.json.JsonFormat;
import org.tideline.simulator.values.JsonText;

/** Typed rows as JSON Lines, so that they are read by the same rules as a file. A row's number is its line. */
final class TypedRows {
    private TypedRows() {}

    static SourceData describe(
            List<Map<String, @Nullable Object>> rows, Map<String, Type> columns, TimeFields times, Message origin) {
        StringJoiner joined = new StringJoiner("\n");
        rows.forEach(row -> joined.add(JsonText.of(row)));
        String lines = joined.toString();
        TextEvents.Sizes sizes = new TextEvents.Sizes(lines.length() + 2, Long.MAX_VALUE);
        return new TextEvents(
                        new HeldText(lines, origin),
                        JsonFormat.surveyWhole(lines),
                        columns,
                        times,
                        new Findings(),
                        sizes)
                .describe();
    }
}
