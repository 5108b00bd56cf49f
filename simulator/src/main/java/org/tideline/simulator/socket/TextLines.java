package org.tideline.simulator.socket;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.tideline.engine.data.Type;
import org.tideline.simulator.events.Findings;
import org.tideline.simulator.events.HeldText;
import org.tideline.simulator.events.Survey;
import org.tideline.simulator.json.JsonFormat;
import org.tideline.simulator.live.RecordFormat;
import org.tideline.simulator.tape.Entry;
import org.tideline.simulator.values.JsonText;

/** Each line is an event with the one field {@code text}. */
record TextLines() implements RecordFormat {
    private static final String FIELD = "text";

    @Override
    public String example(Supplier<Optional<String>> recorded) {
        return "";
    }

    @Override
    public Survey survey(HeldText example, Findings findings) {
        return JsonFormat.surveyWhole("");
    }

    @Override
    public Map<String, Type> declared() {
        return Map.of(FIELD, Type.Scalar.STRING);
    }

    @Override
    public String lineOf(Entry.Data record, String text) {
        return JsonText.of(Map.of(FIELD, text));
    }
}
