package org.tideline.engine.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.engine.text.TidelineException;

class DurationsTest {
    @ParameterizedTest
    @CsvSource({
        "500ms,500,500ms",
        "1.5s,1500,1.5s",
        "10m,600000,10min",
        "2 Hours,7200000,2h",
        "-8h,-28800000,-8h",
        "0,0,0s"
    })
    void readsAndWrites(String typed, long millis, String written) {
        assertThat(Durations.parse(typed)).isEqualTo(millis);
        assertThat(Durations.format(millis)).isEqualTo(written);
    }

    @ParameterizedTest
    @ValueSource(strings = {"5", "5 weeks", "0.5ms", "999999999999d", "s"})
    void refusesWhatItWouldHaveToGuess(String typed) {
        assertThatThrownBy(() -> Durations.parse(typed))
                .isInstanceOf(TidelineException.class)
                .hasMessageContaining(typed);
    }
}
