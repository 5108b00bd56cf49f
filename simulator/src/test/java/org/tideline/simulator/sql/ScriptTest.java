package org.tideline.simulator.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.sql.script.Script;
import org.tideline.engine.text.TidelineException;

class ScriptTest {
    private static final String EVENTS = """
            CREATE TABLE events (`user` STRING, ms BIGINT, ts AS TO_TIMESTAMP_LTZ(ms, 3), pt AS PROCTIME(),
              WATERMARK FOR ts AS ts - INTERVAL '2' SECOND) WITH ('connector' = 'kafka');
            INSERT INTO events VALUES ('ann', 1000), ('bob', 11999), ('ann', 2000), (NULL, 12000);
            """;

    @Test
    void aViewKeepsItsWindowsAndTheWatermarkIsThatOfSql() {
        Script script = Script.parse(EVENTS + """
                CREATE TABLE counts (n BIGINT) WITH ('connector' = 'print');
                CREATE VIEW windowed AS SELECT * FROM TABLE(TUMBLE(TABLE events, DESCRIPTOR(ts), INTERVAL '10' SECOND));
                INSERT INTO counts SELECT COUNT(*) FROM windowed GROUP BY window_start, window_end;
                """);

        assertThat(Shop.run(script.pipeline())).containsExactly(List.of("+I", "1"), List.of("+I", "2"));
        assertThat(Shop.plan(script.pipeline())
                        .node("counts")
                        .orElseThrow()
                        .inputs()
                        .get(0)
                        .schema()
                        .names())
                .containsExactly("n");
        assertThat(script.notes())
                .singleElement()
                .satisfies(note -> assertThat(note.text(Locale.ENGLISH)).contains("“events”", "“kafka”", "4"));
    }

    @Test
    void processingTimeIsTheReplayClock() {
        Script script = Script.parse(
                EVENTS + "WITH e AS (TABLE events) SELECT MAX(ms) FROM e GROUP BY TUMBLE(pt, INTERVAL '2' SECOND)");

        assertThat(Shop.run(script.pipeline())).containsExactly(List.of("+I", "11999"), List.of("+I", "12000"));
    }

    @Test
    void theScriptInTheDocsRunsOnItsFile(@TempDir Path folder) throws IOException {
        String page = Files.readString(Path.of("../docs/sql.md"));
        Path file =
                Files.writeString(folder.resolve("clicks.csv"), "ann,1970-01-01 00:00:01\nann,1970-01-01 00:00:03\n");
        Pipeline pipeline = Script.parse("CREATE" + StringUtils.substringBetween(page, "```sql\nCREATE", "```"))
                .pipeline();

        assertThat(pipeline.node("clicks").orElseThrow().properties().get("path"))
                .isEqualTo("clicks.csv");
        assertThat(Shop.run(pipeline.withNode("clicks", node -> node.withProperty("path", file.toString()))))
                .containsExactly(List.of("+I", "ann", "1970-01-01T00:00:10Z", "2"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            CREATE FUNCTION f AS 'a.B' | CREATE FUNCTION
            CREATE TABLE copy LIKE events | LIKE
            CREATE VIEW events AS SELECT 1 | created twice
            INSERT INTO evens SELECT * FROM events | Did you mean “events”?
            INSERT INTO events VALUES (1) | 1 values for 2 columns
            INSERT INTO events SELECT `user`, ms FROM events | CREATE VIEW
            CREATE TABLE t (m MAP<INT, INT>) WITH ('connector' = 'datagen') | “m”
            CREATE TABLE t (ts TIMESTAMP(3), WATERMARK FOR ts AS SOURCE_WATERMARK()) | SOURCE_WATERMARK
            CREATE TABLE t (a INT) WITH ('connector' = 'filesystem', 'path' = 'a', 'format' = 'parquet') | csv or json
            SELECT FROM | FROM
            """)
    void whatIsRefusedIsNamedWithItsLine(String statement, String words) {
        assertThatThrownBy(() -> Script.parse(EVENTS + statement))
                .isInstanceOfSatisfying(
                        TidelineException.class,
                        fault ->
                                assertThat(fault.message().text(Locale.ENGLISH)).contains("line 4", words));
    }
}
