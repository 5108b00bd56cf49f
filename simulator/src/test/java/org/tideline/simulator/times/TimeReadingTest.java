package org.tideline.simulator.times;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.TimeStyle;

class TimeReadingTest {
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-03-14T09:30:01Z                                      | 2026-03-14T09:30:01Z
            2026-03-14T17:30:01.250999999+0800                        | 2026-03-14T09:30:01.250Z
            2026-03-14 04:00:01-05:30                                 | 2026-03-14T09:30:01Z
            2026-03-14 10:30:01,25                                    | 2026-03-14T09:30:01.250Z
            2026-03-14T10:30:01+01:00[Europe/Paris]                   | 2026-03-14T09:30:01Z
            2026-03-14 09:30:01 +0000 UTC                             | 2026-03-14T09:30:01Z
            2026/3/14 9:30:01                                         | 2026-03-14T08:30:01Z
            2026年3月14日 10:30                                        | 2026-03-14T09:30:00Z
            20260314T093001Z                                          | 2026-03-14T09:30:01Z
            2026-07-14                                                | 2026-07-13T22:00:00Z
            [14/Mar/2026:09:30:01 +0000]                              | 2026-03-14T09:30:01Z
            Sat Mar 14 10:30:01 2026                                  | 2026-03-14T09:30:01Z
            Wed Mar  4 09:30:01 UTC 2026                              | 2026-03-04T09:30:01Z
            Sat, 14 Mar 2026 09:30:01 GMT                             | 2026-03-14T09:30:01Z
            Sat Mar 14 2026 17:30:01 GMT+0800 (China Standard Time)   | 2026-03-14T09:30:01Z
            March 14, 2026 12:30 AM                                   | 2026-03-13T23:30:00Z
            3/14/2026 1:30:01 PM                                      | 2026-03-14T12:30:01Z
            03.04.2026 11:30                                          | 2026-04-03T09:30:00Z
            1773480601                                                | 2026-03-14T09:30:01Z
            1773480601.25                                             | 2026-03-14T09:30:01.250Z
            1.773480601E9                                             | 2026-03-14T09:30:01Z
            1773480601250                                             | 2026-03-14T09:30:01.250Z
            1773480601250999                                          | 2026-03-14T09:30:01.250Z
            1773480601250999999                                       | 2026-03-14T09:30:01.250Z
            -1500                                                     | 1969-12-31T23:59:58.500Z
            5.5s                                                      | 1970-01-01T00:00:05.500Z
            10:59                                                     | 1970-01-01T09:59:00Z
            """)
    void recognises(String text, Instant expected) {
        assertThat(TypedTimes.read(text, BERLIN)).isEqualTo(expected.toEpochMilli());
        assertThat(reader(null, text).read(text.toCharArray(), 0, text.length()))
                .isEqualTo(expected.toEpochMilli());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            03/04/2026 09:30        | day-first or month-first
            2026-10-25 02:30:00     | happens twice
            2026-03-29 02:30:00     | does not exist
            2026-02-30              | no day 30 in month 2
            2026-03-14 09:30:01 CST | is not a time
            2026-03-14 24:30:01     | is not a time
            3/14/26 9:30            | is not a time
            1.77348E+12             | lost its last digits
            46095.39584             | count of days
            99999999999999999       | years 0 and 9999
            """)
    void refuses(String text, String why) {
        assertThatThrownBy(() -> TypedTimes.read(text, BERLIN)).hasMessageContaining(why);
    }

    @Test
    void aFieldsOtherValuesSettleWhatOneCannot() {
        assertThat(reader(null, "03/04/2026", "13/04/2026").read("03/04/2026"))
                .isEqualTo(TypedTimes.read("2026-04-03", BERLIN));
        assertThat(reader("month-first").read("03/04/2026")).isEqualTo(TypedTimes.read("2026-03-04", BERLIN));
        assertThatThrownBy(() -> reader(null, "2026-03-14 09:30").read("09:31")).hasMessageContaining("no date");
        assertThatThrownBy(() -> reader(null, "2026-03-14 09:30").read("17")).hasMessageContaining("not a time");
    }

    @Test
    void daylightSavingIsNoticedAmongOrdinaryTimes() {
        TimeReader reader = reader(null);
        assertThat(reader.read("2026-10-25 01:59:59.999"))
                .isEqualTo(TypedTimes.read("2026-10-24T23:59:59.999Z", BERLIN));
        assertThatThrownBy(() -> reader.read("2026-10-25 02:00")).hasMessageContaining("twice");
        assertThat(reader.read("2026-10-25 03:00")).isEqualTo(TypedTimes.read("2026-10-25T02:00Z", BERLIN));
        assertThatThrownBy(() -> reader.read("2026-10-25 02:59:59")).hasMessageContaining("twice");
    }

    @Test
    void followsAPattern() {
        assertThat(reader("yyMMdd HHmmss").read("260314 103001")).isEqualTo(1773480601000L);
        assertThat(reader("uuuu-MM-dd'T'HH:mm:ssXXX").read("2026-03-14T09:30:01Z"))
                .isEqualTo(1773480601000L);
        assertThat(reader("MMM d HH:mm:ss").read("Jan  2 01:00:00")).isEqualTo(86_400_000L);
        assertThatThrownBy(() -> reader("dd/MM/yyyy").read("30/02/2026")).hasMessageContaining("does not fit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"yyyy-MM-dd hh:mm", "YYYY-MM-dd HH:mm", "yyyy-mm-dd", "yyyy-MM-DD", "epoch", ""})
    void refusesAPatternThatWouldLoseAPart(String pattern) {
        assertThatThrownBy(() -> reader(pattern)).isInstanceOf(TidelineException.class);
    }

    @Test
    void whatIsSpelledReadsBack() {
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            long time = random.nextLong() >> (19 + random.nextInt(45));
            ZoneId zone = ZoneId.of(List.of("UTC", "Europe/Berlin", "Asia/Kathmandu", "America/St_Johns")
                    .get(round % 4));
            for (TimeStyle style : TimeStyle.values()) {
                assertThat(TypedTimes.read(TypedTimes.spell(time, style, zone), zone))
                        .isEqualTo(time);
            }
        }
        assertThat(TypedTimes.spell(5500, TimeStyle.ELAPSED, BERLIN)).isEqualTo("5.5s");
        assertThat(TypedTimes.spell(5000, TimeStyle.TIME_OF_DAY, BERLIN)).isEqualTo("01:00:05");
    }

    private static TimeReader reader(String format, String... firstValues) {
        return new TimeReader(new TimeSpelling(format, List.of(firstValues), BERLIN));
    }
}
