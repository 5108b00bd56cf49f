package org.tideline.simulator.events;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tideline.engine.data.Type;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** The property with which a source names fields and fixes their types. */
public final class DeclaredColumns {
    private static final Texts TEXTS = Texts.of(DeclaredColumns.class);

    public static final Parameter<Map<String, String>> PARAMETER = Parameter.of(
                    TEXTS, "columns", new ValueKind.Named(ValueKind.Named.Entry.TYPE))
            .tuckedAway();

    private DeclaredColumns() {}

    /** In order; none if the property is left out. */
    public static Map<String, Type> in(Arguments arguments) {
        Map<String, Type> types = new LinkedHashMap<>();
        arguments.find(PARAMETER).orElse(Map.of()).forEach((name, type) -> types.put(name, typeNamed(name, type)));
        return types;
    }

    private static Type typeNamed(String column, String given) {
        return Type.Scalar.named(given)
                .orElseThrow(() -> new PropertyException(
                        PARAMETER.path() + "." + column, TEXTS.message("columns.unknownType", Hints.excerpt(given))));
    }
}
