package org.tideline.engine.expression;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tideline.engine.expression.function.BuiltIn;
import org.tideline.engine.expression.function.Functions;
import org.tideline.engine.expression.term.Casts;
import org.tideline.engine.expression.term.Term;

/**
 * Compiles {@code field}, {@code NAME(field)}, {@code NAME(*)} and {@code NAME(DISTINCT field)} without the SQL parser,
 * which takes longer to load than a small pipeline takes to run. Anything else, a misspelt field too, is left to it.
 */
final class SimpleForms {
    private static final String NAME = "`[^`]++`|(?!(?i:null|true|false|unknown)\\b)[\\p{L}_][\\p{L}\\d_.]*+";
    private static final Pattern FIELD = Pattern.compile("\\s*+(" + NAME + ")\\s*+");
    private static final Pattern CALL = Pattern.compile(
            "\\s*+(?<function>[A-Za-z]\\w*+)\\s*+\\(\\s*+(?:\\*|(?<distinct>(?i:distinct)\\s++)?(?<field>" + NAME
                    + "))\\s*+\\)\\s*+");

    private SimpleForms() {}

    static Optional<Expression> expression(String sql, Scope scope) {
        Matcher name = FIELD.matcher(sql);
        if (name.matches()) {
            return field(name.group(1), scope);
        }
        Matcher call = CALL.matcher(sql);
        if (!call.matches() || call.group("field") == null || call.group("distinct") != null) {
            return Optional.empty();
        }
        Optional<BuiltIn> function = Functions.find(function(call));
        Optional<Expression> argument = field(call.group("field"), scope);
        if (function.isEmpty() || argument.isEmpty()) {
            return Optional.empty();
        }
        Casts casts = Casts.in(scope.zone());
        List<Term> arguments = List.of(Term.input(argument.get().type(), argument.get()));
        Excerpt source = Excerpt.all(sql);
        return Optional.of(
                Compiled.of(source.blame(() -> Functions.call(function.get(), arguments, casts)), casts, source));
    }

    static Optional<AggregateCall> aggregate(String sql, Scope scope) {
        Matcher call = CALL.matcher(sql);
        if (!call.matches()) {
            return Optional.empty();
        }
        if (call.group("field") == null) {
            return Optional.of(new AggregateCall(function(call), false, null, List.of(), null));
        }
        return field(call.group("field"), scope)
                .map(argument ->
                        new AggregateCall(function(call), call.group("distinct") != null, argument, List.of(), null));
    }

    private static String function(Matcher call) {
        return call.group("function").toUpperCase(Locale.ROOT);
    }

    private static Optional<Expression> field(String name, Scope scope) {
        return Names.find(name.replace("`", ""), scope);
    }
}
