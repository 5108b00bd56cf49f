package org.tideline.engine.expression.function;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** The arguments that a function takes. */
public final class Signature {
    private static final Texts TEXTS = Texts.of(Signature.class);

    private final List<Argument> arguments;
    private final int required;
    private final boolean repeats;
    private final @Nullable String syntax;

    private Signature(List<Argument> arguments, int required, boolean repeats, @Nullable String syntax) {
        this.arguments = arguments;
        this.required = required;
        this.repeats = repeats;
        this.syntax = syntax;
    }

    static Signature takes(Argument... required) {
        return new Signature(List.of(required), required.length, false, null);
    }

    Signature optionally(Argument... optional) {
        List<Argument> all = new ArrayList<>(arguments);
        all.addAll(List.of(optional));
        return new Signature(all, required, repeats, syntax);
    }

    /** The last argument may be given any number of times. */
    Signature repeating() {
        return new Signature(arguments, required, true, syntax);
    }

    /** For a function whose arguments are not simply set apart by commas: what stands between its brackets. */
    Signature written(String between) {
        return new Signature(arguments, required, repeats, between);
    }

    /** As a user writes a call, such as {@code ROUND(number [, digits])}. */
    public String spell(String function) {
        if (syntax != null) {
            return function + "(" + syntax + ")";
        }
        StringBuilder text = new StringBuilder(function).append('(');
        for (int index = 0; index < arguments.size(); index++) {
            text.append(index >= required ? " [, " : index > 0 ? ", " : "")
                    .append(arguments.get(index).shown());
        }
        return text.append("]".repeat(arguments.size() - required))
                .append(repeats ? ", …)" : ")")
                .toString();
    }

    TidelineException miscounted(String function, int given) {
        return TEXTS.error("argument.count", function, given, spell(function));
    }

    List<Term> accept(String function, List<Term> given) {
        if (given.size() < required || (!repeats && given.size() > arguments.size())) {
            throw miscounted(function, given.size());
        }
        List<Term> accepted = new ArrayList<>();
        for (int index = 0; index < given.size(); index++) {
            accepted.add(
                    arguments.get(Math.min(index, arguments.size() - 1)).accept(given.get(index), function, index));
        }
        return accepted;
    }
}
