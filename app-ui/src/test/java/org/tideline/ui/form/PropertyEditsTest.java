package org.tideline.ui.form;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.drawing.graph.Offer;
import org.tideline.engine.operator.Description;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.time.Durations;
import org.tideline.ui.Graphs;

class PropertyEditsTest {
    @ParameterizedTest
    @CsvSource({"tumbling, window.kind", "inline-source, watermark.strategy"})
    void anyChangeOfKindLeavesAValidNode(String preset, String path) {
        Description description = Graphs.offer(preset).description();
        PropertyEdits edits = new PropertyEdits(description.parameters(), description.presets());
        Parameter<?> kind = description.parameters().stream()
                .filter(parameter -> parameter.path().equals(path))
                .findFirst()
                .orElseThrow();
        List<String> options = ((ValueKind.Choice) kind.kind()).options();
        for (String first : options) {
            for (String second : options) {
                PropertyTree changed =
                        edits.set(edits.set(Graphs.offer(preset).preset().properties(), kind, first), kind, second);
                // Nobody can guess a custom delay's expression.
                assertThat(new Arguments(changed).faults(description.parameters()))
                        .as("%s, then %s", first, second)
                        .hasSize(second.equals("custom") ? 1 : 0);
            }
        }
    }

    @Test
    void aSliderReachesOnlyValuesThatFit() {
        assertThat(SpanScale.of(ValueKind.Span.POSITIVE, false).millisAt(0)).isEqualTo(100);
        assertThat(SpanScale.of(ValueKind.Span.POSITIVE, true).millisAt(0)).isZero();
        SpanScale signed = SpanScale.of(ValueKind.Span.SIGNED, true);
        assertThat(signed.stops()).isSorted().contains(Durations.parse("-8h"));
        assertThat(signed.indexOf(14_001)).isEqualTo(signed.indexOf(14_000) + 0.5);
    }

    @Test
    void whatAFileKeepsOfAnotherKindIsAFaultThatCanBeShown() {
        Offer count = Graphs.offer("count");
        Arguments arguments = new Arguments(count.preset().properties().with("window.gap", "5s"));
        assertThat(arguments.faults(count.description().parameters()))
                .extracting(PropertyException::path)
                .containsExactly("window.gap");
    }
}
