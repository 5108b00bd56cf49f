package org.tideline.simulator.times;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IsoTimesTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTC", "Europe/Berlin", "America/Sao_Paulo", "Asia/Kathmandu", "Australia/Lord_Howe"})
    void aTimeIsSpeltWithTheOffsetThatHeldThen(String name) {
        ZoneId zone = ZoneId.of(name);
        IsoTimes times = new IsoTimes(zone);
        Random random = new Random(1);
        long time = Instant.parse("2017-01-01T00:00:00Z").toEpochMilli();
        for (int step = 0; step < 40_000; step++) {
            time += (random.nextInt(6) - 2) * 1_800_000L;
            long near = time + random.nextInt(3) - 1;
            assertThat(OffsetDateTime.parse(times.spell(near)))
                    .isEqualTo(Instant.ofEpochMilli(near).atZone(zone).toOffsetDateTime())
                    .hasToString(Instant.ofEpochMilli(near)
                            .atZone(zone)
                            .toOffsetDateTime()
                            .toString());
        }
    }
}
