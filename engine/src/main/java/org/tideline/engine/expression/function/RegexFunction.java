package org.tideline.engine.expression.function;

import static org.tideline.engine.expression.function.Argument.GROUP;
import static org.tideline.engine.expression.function.Argument.REGEX;
import static org.tideline.engine.expression.function.Argument.REPLACEMENT;
import static org.tideline.engine.expression.function.Argument.TEXT;
import static org.tideline.engine.expression.function.Signature.takes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.term.Limits;
import org.tideline.engine.expression.term.Operands;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.TidelineException;

/** Functions that search text with a regular expression. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
enum RegexFunction implements BuiltIn {
    REGEXP(takes(TEXT, REGEX)),
    REGEXP_EXTRACT(takes(TEXT, REGEX).optionally(GROUP)),
    REGEXP_EXTRACT_ALL(REGEXP_EXTRACT.signature),
    REGEXP_REPLACE(takes(TEXT, REGEX, REPLACEMENT)),
    REGEXP_SUBSTR(takes(TEXT, REGEX)),
    REGEXP_COUNT(takes(TEXT, REGEX)),
    REGEXP_INSTR(takes(TEXT, REGEX));

    private final Signature signature;

    RegexFunction(Signature signature) {
        this.signature = signature;
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public Term bind(Call call) {
        Function<Operands, Optional<Regex>> regex =
                call.prepared(1, text -> compile(text, call.argument(1).isConstant()));
        SqlType type = switch (this) {
            case REGEXP -> SqlType.BOOLEAN;
            case REGEXP_EXTRACT, REGEXP_REPLACE, REGEXP_SUBSTR -> SqlType.STRING;
            case REGEXP_EXTRACT_ALL -> SqlType.STRING.array();
            case REGEXP_COUNT, REGEXP_INSTR -> SqlType.INT;
        };
        return call.giving(type, given -> {
            Optional<Regex> valid = regex.apply(given);
            if (valid.isEmpty()) {
                return this == REGEXP ? false : null;
            }
            return valid.get().search(given.text(0), matcher -> search(matcher, given));
        });
    }

    /** A broken pattern in the data matches nothing, as in Flink. One in the pipeline is worth an error. */
    private static Optional<Regex> compile(String text, boolean constant) {
        try {
            return Optional.of(new Regex(text, text));
        } catch (TidelineException invalid) {
            if (constant) {
                throw invalid;
            }
            return Optional.empty();
        }
    }

    private @Nullable Object search(Matcher matcher, Operands given) {
        return switch (this) {
            case REGEXP -> !given.text(1).isEmpty() && matcher.find();
            case REGEXP_EXTRACT, REGEXP_SUBSTR -> {
                int group = given.wholeOr(2, 0);
                yield hasGroup(matcher, group) && matcher.find() ? matcher.group(group) : null;
            }
            case REGEXP_EXTRACT_ALL -> extractAll(matcher, given.wholeOr(2, 1));
            case REGEXP_REPLACE -> replace(matcher, given.text(0), given.text(2));
            case REGEXP_COUNT -> matcher.results().count();
            case REGEXP_INSTR -> matcher.find() ? matcher.start() + 1 : 0;
        };
    }

    private static boolean hasGroup(Matcher matcher, int group) {
        return group >= 0 && group <= matcher.groupCount();
    }

    private static @Nullable List<@Nullable String> extractAll(Matcher matcher, int group) {
        if (!hasGroup(matcher, group)) {
            return null;
        }
        List<@Nullable String> found = new ArrayList<>();
        long characters = 0;
        while (matcher.find()) {
            characters += matcher.end(group) - matcher.start(group);
            Limits.checkSize(characters);
            found.add(matcher.group(group));
        }
        return found;
    }

    private static String replace(Matcher matcher, String text, String replacement) {
        StringBuilder replaced = new StringBuilder();
        int done = 0;
        while (matcher.find()) {
            Limits.checkSize(replaced.append(text, done, matcher.start())
                    .append(replacement)
                    .length());
            done = matcher.end();
        }
        return Strings.wellFormed(replaced.append(text, done, text.length()).toString());
    }
}
