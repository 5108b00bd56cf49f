package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.engine.data.Change;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PipelineWriter;
import org.tideline.engine.pipeline.PropertyTree;

/** A pipeline with the rows that Apache Flink 2.3.0 gave for it, or with the error that it must end in. */
record ConformanceCase(String name, PropertyTree json) {
    private static final Path FOLDER = Path.of("src/test/resources/conformance");
    private static final Pattern TIMESTAMP = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:.]+(Z|[+-]\\d\\d:\\d\\d)");
    private static final MathContext SURE_DIGITS = new MathContext(11);

    static List<ConformanceCase> all() throws IOException {
        List<ConformanceCase> cases = new ArrayList<>();
        try (Stream<Path> files = Files.walk(FOLDER)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                Object json = PipelineReader.parseValue(Files.readString(file));
                cases.add(new ConformanceCase(FOLDER.relativize(file).toString(), PropertyTree.of(json)));
            }
        }
        return cases;
    }

    /** Writes the case's files, and gives that of its pipeline. */
    Path layOut(Path folder) throws IOException {
        Charset encoding = Charset.forName((String) json.members().getOrDefault("savedAs", "UTF-8"));
        for (Map.Entry<String, Object> file :
                PropertyTree.of(json.get("files")).members().entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), (String) file.getValue(), encoding);
        }
        Path file = folder.resolve("pipeline.json");
        PipelineWriter.write(PipelineReader.pipelineOf(json.get("pipeline")), file);
        return file;
    }

    void check(Call call) {
        if (json.get("error") != null) {
            assertThat((Object) (long) call.status()).as(call.err()).isIn((List<?>) json.get("error.exit"));
            ((List<?>) json.get("error.mentions"))
                    .forEach(word -> assertThat(call.err()).contains((String) word));
            assertThat(call.err()).hasSizeLessThan(800).doesNotContain("Exception");
            return;
        }
        assertThat(call.status()).as(call.err()).isZero();
        List<PropertyTree> actual = call.jsonLines();
        List<PropertyTree> expected =
                ((List<?>) json.get("expected")).stream().map(PropertyTree::of).toList();
        assertThat(tableOf(actual)).containsExactlyInAnyOrderElementsOf(tableOf(expected));
        if (!json.get("compare").equals("final")) {
            List<String> members = json.get("compare").equals("timed")
                    ? List.of("sink", "op", "row", "at", "time")
                    : List.of("sink", "op", "row");
            assertThat(actual.stream().map(line -> pick(line, members)))
                    .containsExactlyInAnyOrderElementsOf(
                            expected.stream().map(line -> pick(line, members)).toList());
            assertThat(actual.stream().map(line -> (Long) line.get("at")).toList())
                    .isSorted();
        }
    }

    @Override
    public String toString() {
        return name;
    }

    /** What a changelog adds up to. */
    private static List<Object> tableOf(List<PropertyTree> changelog) {
        List<Object> table = new ArrayList<>();
        for (PropertyTree line : changelog) {
            Object row = pick(line, List.of("sink", "row"));
            if (Change.ofSymbol((String) line.get("op")).isRetraction()) {
                assertThat(table.remove(row))
                        .as("%s stood before it was retracted", row)
                        .isTrue();
            } else {
                table.add(row);
            }
        }
        return table;
    }

    private static Object pick(PropertyTree line, List<String> members) {
        return plain(members.stream().map(line::get).toList());
    }

    /** Evens out what may differ: the spelling of a time, the last digits of a DOUBLE, NULL against absent. */
    private static Object plain(Object value) {
        if (value instanceof Map<?, ?> object) {
            return object.entrySet().stream()
                    .filter(member ->
                            member.getValue() != null && !member.getValue().equals(List.of()))
                    .collect(Collectors.toMap(Map.Entry::getKey, member -> plain(member.getValue())));
        }
        if (value instanceof List<?> array) {
            return array.stream().map(ConformanceCase::plain).toList();
        }
        if (value instanceof String text && TIMESTAMP.matcher(text).matches()) {
            return OffsetDateTime.parse(text).toInstant();
        }
        if (value instanceof Double real) {
            return real == Math.rint(real)
                    ? (Object) real.longValue()
                    : new BigDecimal(real, SURE_DIGITS).stripTrailingZeros();
        }
        return value;
    }
}
