package org.tideline.simulator.generator;

import java.util.List;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.text.Texts;

/** A stretch of time after the start in which something is amiss. It may come back. */
record Spell(long fromMillis, long lengthMillis, long periodMillis) {
    private static final Texts TEXTS = Texts.of(Spell.class);
    private static final long FOR_EVER = Long.MAX_VALUE / 4;

    /** The properties {@code <name>.at}, {@code <name>.for} and {@code <name>.every}. */
    record Parameters(Parameter<Long> at, Parameter<Long> length, Parameter<Long> every) {
        static Parameters of(Texts texts, String name) {
            return new Parameters(
                    Parameter.of(texts, name + ".at", ValueKind.Span.NOT_NEGATIVE)
                            .tuckedAway(),
                    Parameter.of(texts, name + ".for", ValueKind.Span.POSITIVE).tuckedAway(),
                    Parameter.of(texts, name + ".every", ValueKind.Span.POSITIVE)
                            .tuckedAway());
        }

        List<Parameter<?>> all() {
            return List.of(at, length, every);
        }

        /** Only one that may be endless can do without a length. */
        Spell read(Arguments arguments, boolean mayBeEndless) {
            if (all().stream().allMatch(parameter -> arguments.find(parameter).isEmpty())) {
                return new Spell(FOR_EVER, 0, FOR_EVER);
            }
            long lasts = mayBeEndless ? arguments.find(length).orElse(FOR_EVER) : arguments.get(length);
            if (arguments.find(every).filter(period -> period <= lasts).isPresent()) {
                throw new PropertyException(every.path(), TEXTS.message("spell.endless", length.path()));
            }
            return new Spell(arguments.get(at), lasts, arguments.find(every).orElse(FOR_EVER));
        }
    }

    boolean holds(long elapsed) {
        return elapsed >= fromMillis && (elapsed - fromMillis) % periodMillis < lengthMillis;
    }

    /** The first time from this one on that is outside it. */
    long after(long elapsed) {
        return holds(elapsed) ? elapsed + lengthMillis - (elapsed - fromMillis) % periodMillis : elapsed;
    }
}
