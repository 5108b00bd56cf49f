package org.tideline.simulator.sink;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.operator.StreamShape;

class FileSinksTest {
    private static final Schema SCHEMA = Schema.of(
            new Field("k", Type.Scalar.STRING),
            new Field("t", Type.Scalar.TIMESTAMP),
            new Field("v", Type.Scalar.DOUBLE),
            new Field("a", new Type.ArrayOf(Type.Scalar.BIGINT)));

    @TempDir
    Path folder;

    @Test
    void csvKeepsFormulasAsTextUnlessRaw() throws IOException {
        assertThat(written(Sinks.Format.CSV, false, false))
                .isEqualTo("k,t,v,a\n'=1+1,1970-01-01T08:00:01.050+08:00,-2.5,\"[1,2]\"\n-5,,,\n");
        assertThat(written(Sinks.Format.CSV, true, true)).startsWith("op,k,t,v,a\n+I,=1+1,");
    }

    @Test
    void jsonLinesLeadWithTheChangeWhereRowsCanBeRetracted() throws IOException {
        assertThat(written(Sinks.Format.JSON_LINES, false, true)).isEqualTo("""
                {"op":"+I","k":"=1+1","t":"1970-01-01T08:00:01.050+08:00","v":-2.5,"a":[1,2]}
                {"op":"+I","k":"-5","t":null,"v":null,"a":null}
                """);
    }

    @Test
    void anUnfinishedRunLeavesTheEarlierFile() throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "earlier");
        try (FileSinks sinks = new FileSinks(Sinks.DISCARD)) {
            sinks.open(target(Sinks.Format.CSV, false, false)).write(0, Row.of(SCHEMA, "x"));
        }
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("out");
    }

    private String written(Sinks.Format format, boolean raw, boolean retracting) throws IOException {
        try (FileSinks sinks = new FileSinks(Sinks.DISCARD)) {
            Sinks.RowWriter writer = sinks.open(target(format, raw, retracting));
            writer.write(0, Row.of(SCHEMA, "=1+1", Instant.ofEpochMilli(1050), -2.5, List.of(1L, 2L)));
            writer.write(0, Row.of(SCHEMA, "-5"));
            sinks.commit();
            assertThat(sinks.rowsWritten()).isEqualTo(Map.of(folder.resolve("out"), 2L));
        }
        return Files.readString(folder.resolve("out"));
    }

    private Sinks.Target target(Sinks.Format format, boolean raw, boolean retracting) {
        return new Sinks.Target(
                "out",
                new Sinks.File(folder.resolve("out"), format, raw),
                new StreamShape(SCHEMA, List.of(), true, retracting),
                ZoneId.of("Asia/Shanghai"));
    }
}
