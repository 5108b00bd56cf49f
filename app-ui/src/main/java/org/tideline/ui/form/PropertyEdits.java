package org.tideline.ui.form;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.PropertyTree;

/** Sets one property so that the others still make sense. */
public record PropertyEdits(List<Parameter<?>> parameters, List<Preset> presets) {
    private static final String SOME_DURATION = "5s";

    /** A new choice drops what no longer applies, and fills in what it needs. */
    public PropertyTree set(PropertyTree before, Parameter<?> changed, @Nullable Object json) {
        PropertyTree after = before.with(changed.path(), json);
        List<Parameter<?>> dependents = parameters.stream()
                .filter(parameter -> parameter.appliesWhen() != null
                        && parameter.appliesWhen().choice().path().equals(changed.path()))
                .toList();
        for (Parameter<?> parameter : dependents) {
            if (parameter.appliesIn(before) && !parameter.appliesIn(after)) {
                after = after.with(parameter.path(), null);
            }
        }
        for (Parameter<?> parameter : dependents) {
            if (parameter.required() && parameter.appliesIn(after) && parameter.jsonIn(after) == null) {
                after = after.with(parameter.path(), suggestion(parameter));
            }
        }
        return after;
    }

    private @Nullable Object suggestion(Parameter<?> parameter) {
        return presets.stream()
                .map(Preset::properties)
                .filter(parameter::appliesIn)
                .map(parameter::jsonIn)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(parameter.kind() instanceof ValueKind.Span ? SOME_DURATION : null);
    }
}
