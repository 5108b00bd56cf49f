package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PipelineWriter;

class SchemaCommandTest {

    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(Call.of("schema").out());

    @Test
    void everySampleAndLessonFits() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../sample-pipelines/src/main/resources"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".json")))
                    .hasSizeGreaterThan(20)
                    .allSatisfy(file -> assertThat(faultsOf(Files.readString(file)))
                            .as("%s", file)
                            .isEmpty());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type': 'windw'                                                          | /nodes/0/type
            'type': 'filter'                                                         | where
            'type': 'filter', 'where': 'n > 1', 'were': 'x'                          | were
            'type': 'window', 'window': {'kind': 'tumble'}                           | /nodes/0/window/kind
            'type': 'window', 'window': {'kind': 'count', 'size': [5]}               | /nodes/0/window/size
            'type': 'pattern', 'steps': [{'name': 'a', 'where': 'x', 'link': 'then'}] | /nodes/0/steps/0/link
            """)
    void aMistakeIsFound(String node, String place) {
        assertThat(faultsOf(("{'nodes': [{'id': 'a', " + node + "}]}").replace('\'', '"')))
                .anySatisfy(fault -> assertThat(fault).contains(place));
    }

    @Test
    void aFileKeepsItsLinkToTheSchema() {
        Pipeline pipeline = PipelineReader.parse("{\"$schema\": \"pipeline.schema.json\", \"nodes\": []}");
        String saved = PipelineWriter.toText(pipeline.withName("Renamed").withNodes(List.of()));
        assertThat(saved).contains("\"$schema\": \"pipeline.schema.json\"");
        assertThat(faultsOf(saved)).isEmpty();
    }

    private static List<String> faultsOf(String pipeline) {
        return SCHEMA.validate(pipeline, InputFormat.JSON).stream()
                .map(Object::toString)
                .toList();
    }
}
