package org.tideline.ui.expression;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Type;
import org.tideline.engine.text.TextRange;

class HighlightingTest {
    private final Lexicon lexicon =
            Lexicon.scalar(List.of(new Field("day", Type.Scalar.BIGINT), new Field("up time", Type.Scalar.DOUBLE)));

    @Test
    void eachKindOfTokenHasItsStyleAndFieldsAreNotKeywords() {
        assertThat(styled("ABS(day) > 1.5 and `or` = 'not", null))
                .containsExactly("ABS function", "1.5 number", "and keyword", "'not string");
    }

    @Test
    void aFaultIsMarkedEvenWhereSomethingIsMissing() {
        assertThat(styled("dya > x", new TextRange(0, 3))).containsExactly("dya at-fault");
        assertThat(styled("day >", new TextRange(5, 5))).containsExactly("> at-fault");
    }

    @Test
    void completionOffersFieldsFirstAndQuotesThemIfNeeded() {
        assertThat(lexicon.completions("up"))
                .extracting(Lexicon.Completion::inserted)
                .containsExactly("`up time`", "UPPER(");
        assertThat(Highlighting.wordAtEnd("1 + a.b")).contains("a.b");
        assertThat(Highlighting.wordAtEnd("x = 'up")).isEmpty();
    }

    private List<String> styled(String text, TextRange fault) {
        return Highlighting.runs(text, lexicon, fault).stream()
                .map(run -> text.substring(run.start(), run.end()) + " "
                        + run.styles().get(run.styles().size() - 1))
                .filter(run -> !run.endsWith(" plain"))
                .toList();
    }
}
