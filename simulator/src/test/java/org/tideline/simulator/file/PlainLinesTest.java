package org.tideline.simulator.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.events.TextEvents;

/** A line that ends in a lone carriage return is never plain, so such a twin of a file is read by the parser alone. */
class PlainLinesTest extends FileTestBase {
    private static final List<String> TEXTS =
            List.of("a", "ann", "abcdefg", "abcdefgh", "a longer text, too", "é", "ÿ", "张", "李", "😀", " ", "null");
    private static final List<String> ODD = List.of(
            "",
            "0",
            "-0",
            "007",
            "-5",
            "1.5",
            "1.",
            "1e3",
            "true",
            "null",
            "NA",
            "\"\"",
            "\"x\"",
            "\"\\n\"",
            "{}",
            "[1]",
            "12345678",
            "123456789",
            "9999999999999999",
            "12345678901234567",
            "99999999999999999999",
            "1:",
            "/1",
            "1\t");

    @ParameterizedTest
    @ValueSource(strings = {"e.csv", "e.tsv", "e.jsonl"})
    void theyGiveWhatTheParserGives(String name) {
        Random random = new Random(name.hashCode());
        for (int round = 0; round < 150; round++) {
            StringBuilder text = new StringBuilder(content(name, random));
            for (int damage = random.nextInt(4); damage > 0; damage--) {
                text.setCharAt(
                        text.length() / 2 + random.nextInt(text.length() / 2),
                        "\"\n,{}[:\\ \t.0e-\0".charAt(random.nextInt(15)));
            }
            TextEvents.Sizes sizes = new TextEvents.Sizes(1 << (8 + random.nextInt(9)), 1000);
            String lines = text.toString();
            String expected = outcome(name, lines.replace("\n", "\r"), sizes);
            assertThat(outcome(name, lines, sizes)).as("round %d", round).isEqualTo(expected);
            assertThat(outcome(name, lines.replace("\n", "\r\n"), sizes))
                    .as("round %d", round)
                    .isEqualTo(expected);
        }
    }

    @Test
    void numbersOfEveryLengthKeepTheirValue() {
        List<Long> numbers = new ArrayList<>();
        for (int digits = 1; digits <= 18; digits++) {
            numbers.add(Long.parseLong("908172635445362718".substring(0, digits)));
        }
        Reading reading =
                csv("n,s\n" + numbers.stream().map(number -> number + ",x\n").collect(Collectors.joining()));
        assertThat(reading.rows()).extracting(row -> row.get(0)).isEqualTo(numbers);
    }

    private String outcome(String name, String content, TextEvents.Sizes sizes) {
        try {
            Reading reading = Reading.of(write(name, content), "'eventTime':'t'", sizes);
            String all = reading.schema()
                    + reading.table()
                    + reading.eventTimes()
                    + reading.lines()
                    + reading.invalidLines();
            return all.replaceAll("\r\n?", "\n");
        } catch (TidelineException refusal) {
            return refusal.getMessage();
        }
    }

    private static String content(String name, Random random) {
        boolean json = name.endsWith("jsonl");
        String separator = name.endsWith("csv") ? "," : "\t";
        StringBuilder text = new StringBuilder(json ? "" : String.join(separator, "t", "名字", "n") + "\n");
        int oddOneIn = 1 << (2 + random.nextInt(8));
        for (int row = 0; row < 400; row++) {
            String word = TEXTS.get(random.nextInt(TEXTS.size()));
            String[] cells = {
                Long.toString(1_767_225_600_000L + row),
                json || word.contains(",") || random.nextBoolean() ? '"' + word + '"' : word,
                Long.toString(random.nextLong() >>> (1 + random.nextInt(63)))
            };
            if (row > 150 && random.nextInt(oddOneIn) == 0) {
                cells[random.nextInt(cells.length)] = ODD.get(random.nextInt(ODD.size()));
            }
            String shape = row / 90 % 3 == 2 ? "{\"名宇\": %2$s, \"t\": %1$s}" : "{\"t\":%s,\"名字\":%s,\"n\":%s}";
            text.append(json ? shape.formatted((Object[]) cells) : String.join(separator, cells))
                    .append('\n');
        }
        return text.toString();
    }
}
