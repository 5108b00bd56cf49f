package org.tideline.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PropertyTree;

class KeyGroupsTest {
    /** As Apache Flink 2.3.0 assigned them. */
    static Stream<PropertyTree> assignments() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/key-groups.jsonl")).stream()
                .map(PipelineReader::parseValue)
                .map(PropertyTree::of);
    }

    @ParameterizedTest
    @MethodSource("assignments")
    void keysGoWhereFlinkPutsThem(PropertyTree flink) {
        KeyGroups groups = new KeyGroups(number(flink, "maxParallelism"), number(flink, "parallelism"));
        int group = groups.groupOf(flink.get("key"));
        int subtask = number(flink, "subtask");

        assertThat(group).isEqualTo(number(flink, "keyGroup"));
        assertThat(groups.subtaskOf(group)).isEqualTo(subtask);
        assertThat(group).isBetween(groups.firstGroupOf(subtask), groups.firstGroupOf(subtask + 1) - 1);
    }

    private static int number(PropertyTree object, String name) {
        return ((Long) object.get(name)).intValue();
    }
}
