package org.tideline.simulator.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.events.TextEvents;
import org.tideline.simulator.values.JsonText;

class RandomFilesTest extends FileTestBase {
    private static final List<String> TEXTS =
            List.of("ann", "", "a,b", "two\nlines", "cr\r\nlf", "say \"hi\"", "张😀", "\"\n\"", "1,2\n3,4");
    private static final List<String> NAMES = List.of("e.csv", "e.tsv", "e.log", "e.jsonl", "e.json", "e.dump");

    @Test
    void anyChunkSizeGivesTheRowsThatWereWritten() {
        Random random = new Random(1);
        for (int round = 0; round < 120; round++) {
            String name = List.of("e.csv", "e.jsonl", "e.json").get(round % 3);
            List<String> texts =
                    random.ints(30, 0, TEXTS.size()).mapToObj(TEXTS::get).toList();
            Reading reading = Reading.of(write(name, content(name, texts, random)), "", sizes(random));
            assertThat(reading.invalid()).isEmpty();
            assertThat(reading.rows())
                    .extracting(row -> Objects.toString(row.get(1), ""))
                    .isEqualTo(texts);
        }
    }

    @Test
    void aDamagedFileGivesAMessageOrTheSameOutcomeAtAnyChunkSize() {
        Random random = new Random(2);
        for (int round = 0; round < 900; round++) {
            String name = NAMES.get(round % NAMES.size());
            byte[] bytes = content(
                            name,
                            random.ints(12, 0, TEXTS.size())
                                    .mapToObj(TEXTS::get)
                                    .toList(),
                            random)
                    .getBytes(UTF_8);
            for (int damage = random.nextInt(5); damage >= 0; damage--) {
                bytes[random.nextInt(bytes.length)] = (byte) "\"\n\r,;{}[]:\\ \t.0e-x\0ÿ".charAt(random.nextInt(20));
            }
            Path file =
                    write(name, random.nextInt(4) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes);
            assertThat(outcome(file, sizes(random)))
                    .as(new String(bytes, UTF_8))
                    .isEqualTo(outcome(file, TextEvents.Sizes.USUAL));
        }
    }

    private static String outcome(Path file, TextEvents.Sizes sizes) {
        try {
            Reading reading = Reading.of(file, "", sizes);
            return reading.table() + reading.lines() + reading.invalidLines();
        } catch (TidelineException refusal) {
            return refusal.getMessage();
        }
    }

    private static TextEvents.Sizes sizes(Random random) {
        return new TextEvents.Sizes(1 + random.nextInt(90), 1000);
    }

    private static String content(String name, List<String> texts, Random random) {
        String lineEnd = random.nextBoolean() ? "\n" : "\r\n";
        String separator = name.endsWith("csv") ? "," : name.endsWith("tsv") ? "\t" : " ";
        List<String> records = new ArrayList<>();
        for (String text : texts) {
            int number = random.nextInt(1000);
            String json = "{\"n\": " + number + ", \"s\": "
                    + JsonText.of(List.of(text)).replaceAll("^\\[|]$", "") + "}";
            records.add(
                    switch (name) {
                        case "e.jsonl", "e.json" -> json;
                        case "e.dump" -> "CreateTime:" + number + "\tPartition:0\t" + json;
                        default -> number + separator + '"' + text.replace("\"", "\"\"") + '"';
                    });
        }
        return switch (name) {
            case "e.json" -> "[" + String.join("," + lineEnd, records) + "]";
            case "e.jsonl", "e.dump" -> String.join(lineEnd, records);
            default -> "n" + separator + "s" + lineEnd + String.join(lineEnd, records) + lineEnd;
        };
    }
}
