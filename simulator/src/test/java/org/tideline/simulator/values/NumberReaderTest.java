package org.tideline.simulator.values;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberReaderTest {
    @Test
    void readsEveryDecimalAsJavaDoes() {
        Random random = new Random(1);
        NumberReader point = new NumberReader(DecimalMark.POINT);
        NumberReader comma = new NumberReader(DecimalMark.COMMA);
        for (int round = 0; round < 20_000; round++) {
            String text = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), 1 + random.nextInt(20))
                    .toPlainString();
            assertThat(point.read(text)).isEqualTo(NumberReader.Kind.DECIMAL);
            assertThat(comma.read(text.replace('.', ','))).isEqualTo(NumberReader.Kind.DECIMAL);
            assertThat(point.real())
                    .as(text)
                    .isEqualTo(Double.parseDouble(text))
                    .isEqualTo(comma.real());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "9223372036854775807|WHOLE",
                "-9223372036854775808|WHOLE",
                "9223372036854775808|HUGE",
                "+5|WHOLE",
                "007|CODE",
                "1,234|AMBIGUOUS",
                "1,5|DECIMAL",
                "1.2.3|OTHER",
                "5.|OTHER",
                "-|OTHER",
                "1e999|OTHER",
                "0x10|OTHER",
                "555 123 456|OTHER",
                "N/A|MISSING"
            })
    void tellsKindsApart(String text, NumberReader.Kind kind) {
        assertThat(new NumberReader(DecimalMark.LIKELY_POINT).read(text)).isEqualTo(kind);
    }
}
