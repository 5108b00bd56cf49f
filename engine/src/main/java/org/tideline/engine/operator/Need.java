package org.tideline.engine.operator;

import java.util.List;
import java.util.function.Predicate;
import org.tideline.engine.text.Texts;

/** What a stateful node may ask of its inputs. */
public enum Need {
    KEYS("need.keys", input -> !input.key().isEmpty()),
    EVENT_TIME("need.eventTime", StreamShape::timed),
    NO_RETRACTIONS("need.noRetractions", input -> !input.retracting());

    private static final Texts TEXTS = Texts.of(Need.class);

    private final String complaint;

    @SuppressWarnings("ImmutableEnumChecker") // It holds no state.
    private final Predicate<StreamShape> test;

    Need(String complaint, Predicate<StreamShape> test) {
        this.complaint = complaint;
        this.test = test;
    }

    void check(List<StreamShape> inputs) {
        for (int input = 0; input < inputs.size(); input++) {
            if (!test.test(inputs.get(input))) {
                throw TEXTS.error(complaint, TEXTS.message("need.input", inputs.size() == 1 ? 0 : input + 1));
            }
        }
    }
}
