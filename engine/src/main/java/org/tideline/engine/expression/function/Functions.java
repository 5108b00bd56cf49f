package org.tideline.engine.expression.function;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tideline.engine.expression.term.Casts;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** Finds a function or an operator by its name. Nothing else can be called, so a pipeline runs no code of its own. */
public final class Functions {
    private static final Texts TEXTS = Texts.of(Functions.class);
    private static final Set<String> UNREPEATABLE = Set.of(
            "RAND",
            "RAND_INTEGER",
            "UUID",
            "NOW",
            "PROCTIME",
            "LOCALTIME",
            "LOCALTIMESTAMP",
            "CURRENT_DATE",
            "CURRENT_TIME",
            "CURRENT_TIMESTAMP",
            "CURRENT_ROW_TIMESTAMP");
    private static final Set<String> AGGREGATES = Set.of("COUNT", "SUM", "AVG", "MIN", "MAX");
    private static final Set<String> ONLY_IN_FLINK = Set.of(
            "CURRENT_WATERMARK",
            "DECODE",
            "ELT",
            "ENCODE",
            "JSON",
            "JSON_ARRAY",
            "JSON_OBJECT",
            "JSON_QUERY",
            "JSON_QUOTE",
            "JSON_STRING",
            "JSON_UNQUOTE",
            "MAP",
            "MAP_ENTRIES",
            "MAP_FROM_ARRAYS",
            "MAP_KEYS",
            "MAP_UNION",
            "MAP_VALUES",
            "PARSE_JSON",
            "PRINTF",
            "STR_TO_MAP",
            "TYPEOF",
            "UNHEX");
    private static final Map<String, BuiltIn> BY_NAME = new LinkedHashMap<>();

    static {
        BuiltIn[][] families = {
            ValueFunction.values(), MathFunction.values(), TextFunction.values(), RegexFunction.values(),
            EncodingFunction.values(), TimeFunction.values(), TimeTextFunction.values(), ArrayFunction.values(),
            JsonFunction.values()
        };
        for (BuiltIn[] family : families) {
            for (BuiltIn function : family) {
                BY_NAME.put(function.name(), function);
            }
        }
    }

    private Functions() {}

    /** Every function, family by family. */
    public static List<BuiltIn> all() {
        return List.copyOf(BY_NAME.values());
    }

    public static Message help(BuiltIn function) {
        return TEXTS.message("help." + function.name());
    }

    /** Whether SQL calls this function by its bare name, without brackets. */
    public static boolean needsNoBrackets(String name) {
        return name.equals("PI")
                || (UNREPEATABLE.contains(name) && (name.startsWith("LOCAL") || name.startsWith("CURRENT_")));
    }

    public static Optional<BuiltIn> find(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    /** The function of this upper-case name, or an error that says why there is none. */
    public static BuiltIn require(String name) {
        BuiltIn function = BY_NAME.get(name);
        if (function != null) {
            return function;
        }
        if (UNREPEATABLE.contains(name)) {
            throw TEXTS.error("unrepeatable", name);
        }
        if (AGGREGATES.contains(name)) {
            throw TEXTS.error("aggregate", name);
        }
        if (ONLY_IN_FLINK.contains(name)) {
            throw unsupported(name);
        }
        throw TEXTS.error("unknown", Hints.excerpt(name), Hints.nearest(name, BY_NAME.keySet()));
    }

    public static Term call(BuiltIn function, List<Term> arguments, Casts casts) {
        return function.bind(new Call(function.name(), function.signature().accept(function.name(), arguments), casts));
    }

    public static TidelineException unsupported(String what) {
        return TEXTS.error("unsupported", Hints.excerpt(what));
    }
}
