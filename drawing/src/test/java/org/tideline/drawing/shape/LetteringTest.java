package org.tideline.drawing.shape;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LetteringTest {
    @ParameterizedTest
    @CsvSource({"100, hashmap", "30, has…", "0, …", "-40, …"})
    void aTextIsCutToWhateverRoomIsLeft(double width, String fitted) {
        assertThat(new Lettering(10, false).fitted("hashmap", width)).isEqualTo(fitted);
    }
}
