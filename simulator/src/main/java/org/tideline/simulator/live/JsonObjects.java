package org.tideline.simulator.live;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.tideline.engine.data.Type;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.events.Findings;
import org.tideline.simulator.events.HeldText;
import org.tideline.simulator.events.Survey;
import org.tideline.simulator.json.JsonFormat;

/** Records that are JSON objects. Their fields are the declared ones, and those of the sample events or a recording. */
public record JsonObjects(Arguments arguments) implements RecordFormat {
    private static final Texts TEXTS = Texts.of(JsonObjects.class);

    @Override
    public String example(Supplier<Optional<String>> recorded) {
        List<String> sample = LiveParameters.sampleLines(arguments);
        return sample.isEmpty() ? recorded.get().orElseGet(this::declaredAlone) : String.join("\n", sample) + "\n";
    }

    @Override
    public Survey survey(HeldText example, Findings findings) {
        return JsonFormat.surveyWhole(example.text());
    }

    @Override
    public Map<String, Type> declared() {
        return DeclaredColumns.in(arguments);
    }

    private String declaredAlone() {
        if (declared().isEmpty()) {
            throw TEXTS.error("noFields");
        }
        for (String name : declared().keySet()) {
            if (name.contains(".")) {
                throw new PropertyException(
                        DeclaredColumns.PARAMETER.path() + "." + name, TEXTS.message("dotted", Hints.excerpt(name)));
            }
        }
        return "";
    }
}
