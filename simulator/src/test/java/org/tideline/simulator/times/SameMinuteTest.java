package org.tideline.simulator.times;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneId;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.engine.text.TidelineException;

class SameMinuteTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-03-14T09:30:01.250Z",
                "2026-03-14 09:30:01,25",
                "2026-03-14T09:30:01.123456789+08:00",
                "14/Mar/2026:09:30:01 +0000",
                "Sat Mar 14 09:30:01 2026",
                "2026/3/14 9:30:01:250 PM",
                "09:30:01.5"
            })
    void aTimeReadsTheSameWhateverCameBefore(String first) {
        TimeSpelling spelling = new TimeSpelling(null, List.of(first), ZoneId.of("Europe/Berlin"));
        TimeReader used = new TimeReader(spelling);
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            char[] text = first.toCharArray();
            text[random.nextInt(text.length)] = "0123456789.,:Z ".charAt(random.nextInt(15));
            for (char[] each : List.of(first.toCharArray(), text)) {
                assertThat(outcome(used, each)).as(new String(each)).isEqualTo(outcome(new TimeReader(spelling), each));
            }
        }
    }

    private static Object outcome(TimeReader reader, char[] text) {
        try {
            return reader.read(text, 0, text.length);
        } catch (TidelineException refusal) {
            return refusal.getMessage();
        }
    }
}
