package org.tideline.simulator.live;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.tideline.engine.data.Type;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.events.Findings;
import org.tideline.simulator.events.HeldText;
import org.tideline.simulator.events.Survey;
import org.tideline.simulator.json.JsonFormat;

/** Records that are JSON objects. Their fields are those of the sample events, or else the declared ones alone. */
public record JsonObjects(Arguments arguments) implements RecordFormat {
    private static final Texts TEXTS = Texts.of(JsonObjects.class);

    /** Whether the node says anything of its fields. */
    public static boolean namesFields(Arguments arguments) {
        return !DeclaredColumns.in(arguments).isEmpty()
                || !LiveParameters.sampleLines(arguments).isEmpty();
    }

    @Override
    public String example(Supplier<Optional<String>> recorded) {
        if (namesFields(arguments)) {
            return LiveParameters.sampleLines(arguments).stream()
                    .map(line -> line + "\n")
                    .collect(Collectors.joining());
        }
        return recorded.get().orElseThrow(() -> TEXTS.error("noFields"));
    }

    @Override
    public Survey survey(HeldText example, Findings findings) {
        return JsonFormat.surveyWhole(example.text());
    }

    @Override
    public Map<String, Type> declared() {
        return DeclaredColumns.in(arguments);
    }
}
