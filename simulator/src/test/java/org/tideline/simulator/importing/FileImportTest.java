package org.tideline.simulator.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.simulator.inspect.Inspection;
import org.tideline.simulator.run.Simulator;

class FileImportTest {
    private static final long START = 1_773_480_600_000L;

    @TempDir
    Path folder;

    /** In the header, each name is followed by what its column holds. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id:serial user:key ts:event amount:number                           | ts         |            | user
            got:arrival synced:fixed Device.ID:key seen:event sent:sent         | seen       | got        | Device.ID
            receivedAt:arrivalIso createdAt:eventIso status:word region:key     | createdAt  | receivedAt | region
            signup_date:fixed timestamp:event userId:number                     | timestamp  |            | userId
            day:date clock:clock level:word                                     | day clock  |            | level
            时间:eventIso 用户:key                                                | 时间        |            | 用户
            when:backwards what:serial                                          | when       | when       |
            a:serial b:number                                                   |            |            |
            """)
    void rolesAreGuessedFromNamesAndValues(String columns, String eventTime, String arrival, String key)
            throws IOException {
        List<String[]> named = Arrays.stream(columns.split(" +", -1))
                .map(column -> column.split(":", -1))
                .toList();
        StringBuilder text =
                new StringBuilder(named.stream().map(column -> column[0]).collect(Collectors.joining(",", "", "\n")));
        for (int row = 0; row < 300; row++) {
            int index = row;
            text.append(
                    named.stream().map(column -> cell(column[1], index)).collect(Collectors.joining(",", "", "\n")));
        }

        assertThat(open(text.toString()).guess(List.of()))
                .isEqualTo(new Roles(words(eventTime), words(arrival), null, key));
    }

    @Test
    void anInspectionCountsDisorderAndTellsGapsFromTheFarFuture() throws IOException {
        String rows = IntStream.of(1, 2, 5, 3, 6, 7, 9000, 8, 9, 10, 11, 12, 70, 71, 72, 73)
                .mapToObj(second -> (second % 3 == 0 ? "bob," : "ann,") + second + "s\n")
                .collect(Collectors.joining("", "k,ts\n", "cy,never\n"));

        Inspection found = open(rows)
                .inspect(new Roles(List.of("ts"), List.of(), null, "k"), false, share -> {})
                .inspection();

        assertThat(found)
                .extracting(
                        Inspection::rows,
                        Inspection::invalidRows,
                        Inspection::outOfOrder,
                        Inspection::maxLagMillis,
                        Inspection::last)
                .containsExactly(16L, 1L, 10L, 8_992_000L, 73_000L);
        assertThat(found.outliers()).containsExactly(new Inspection.Outlier(8, 9_000_000, 11_000));
        assertThat(found.gaps().get(0)).isEqualTo(new Inspection.Gap(12_000, 70_000, 14));
        assertThat(found.keys().busiest())
                .containsExactly(new Inspection.KeyCount("ann", 10), new Inspection.KeyCount("bob", 6));
        assertThat(found.lagHistogram())
                .map(Inspection.Bucket::rows)
                .containsExactly(6L, 0L, 0L, 0L, 1L, 0L, 0L, 0L, 9L);
    }

    @Test
    void aKafkaDumpsOrderBetweenPartitionsIsNoDisorder() throws IOException {
        FileImport dump = open(IntStream.range(0, 40)
                .mapToObj(line -> "CreateTime:%d\tPartition:%d\t{\"user\":\"u%d\",\"time\":%d}\n"
                        .formatted(START + line % 20 * 1000L + 50, line / 20, line % 3, START + line % 20 * 1000L))
                .collect(Collectors.joining()));
        Roles roles = dump.guess(List.of());

        assertThat(roles).isEqualTo(new Roles(List.of("payload.time"), List.of("ts"), "partition", "payload.user"));
        assertThat(dump.inspect(roles, true, share -> {}).inspection().outOfOrder())
                .isZero();
    }

    @Test
    void aColumnOfPartitionNumbersIsThePartitionButOneOfDatesIsNot() throws IOException {
        assertThat(open("ts,partition\n1000,0\n2000,1\n").guess(List.of()).partition())
                .isEqualTo("partition");
        assertThat(open("ts,partition\n1000,20260101\n2000,20260102\n")
                        .guess(List.of())
                        .partition())
                .isNull();
    }

    @Test
    void whatIsSavedIsRightForTheWholeFile() throws IOException {
        FileImport file = open("ts;v\n" + "1000;1\n".repeat(200_000) + "2000;1,5\n");

        Node source = file.inspect(file.guess(List.of()), true, share -> {}).source();

        assertThat(source.properties().members()).containsEntry("delimiter", ";");
        assertThat(source.properties().get("columns.v")).isEqualTo("DOUBLE");
        assertThat(new Simulator()
                        .plan(file.pipeline(source, null, 1000, 0), folder)
                        .problems())
                .isEmpty();
    }

    private FileImport open(String text) throws IOException {
        Files.writeString(folder.resolve("events.txt"), text);
        return new FileImport(new Simulator(), FileImport.sourceOf("events.txt"), PropertyTree.EMPTY, folder);
    }

    private static List<String> words(String text) {
        return text == null ? List.of() : List.of(text.split(" ", -1));
    }

    private static String cell(String kind, int row) {
        long arrival = START + row * 1000L;
        long event = arrival - 100 - row * 7919L % 3000;
        return String.valueOf(
                switch (kind) {
                    case "serial" -> row;
                    case "number" -> row * 31 % 17;
                    case "key" -> "k" + row % 9;
                    case "word" -> row % 5 == 0 ? "error" : "ok";
                    case "event" -> event;
                    case "sent" -> event + 20;
                    case "arrival" -> arrival;
                    case "fixed" -> START - 86_400_000;
                    case "backwards" -> START - row * 1000L;
                    case "eventIso" -> Instant.ofEpochMilli(event);
                    case "arrivalIso" -> Instant.ofEpochMilli(arrival);
                    case "date" -> "2026-03-14";
                    default -> LocalTime.NOON.plusSeconds(row).format(DateTimeFormatter.ISO_TIME);
                });
    }
}
