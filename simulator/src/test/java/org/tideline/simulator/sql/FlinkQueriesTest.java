package org.tideline.simulator.sql;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PipelineWriter;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Unfolding;

/** Queries with the rows that Flink SQL 2.3.0 gave for them on a mini cluster, with a watermark after each event. */
class FlinkQueriesTest {
    static Stream<Named<PropertyTree>> cases() {
        return Shop.resource("flink.jsonl")
                .lines()
                .map(line -> PropertyTree.of(PipelineReader.parseValue(line)))
                .map(given -> Named.of(queryOf(given), given));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void givesFlinksColumnsAndRows(PropertyTree given) {
        Pipeline pipeline = Shop.asking(queryOf(given));
        List<List<String>> expected = ((List<?>) requireNonNull(given.get("rows")))
                .stream().map(row -> Shop.spelled((List<?>) row)).toList();
        List<List<String>> actual = Shop.run(pipeline);

        assertThat(Shop.plan(pipeline)
                        .shapeOf(Port.parse(Shop.QUERY))
                        .orElseThrow()
                        .schema()
                        .names())
                .isEqualTo(given.get("columns"));
        assertThat(tableOf(actual)).containsExactlyInAnyOrderElementsOf(tableOf(expected));
        if (given.get("finalOnly") == null) {
            assertThat(actual).containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void itsPlanIsAPipelineWithTheSameRows(PropertyTree given) {
        Pipeline pipeline = Shop.asking(queryOf(given));
        Pipeline unfolded = PipelineReader.parse(PipelineWriter.toText(Unfolding.of(Shop.plan(pipeline), Shop.QUERY)));

        assertThat(unfolded.nodes()).extracting(Node::type).doesNotContain("sql");
        assertThat(Shop.run(unfolded)).isEqualTo(Shop.run(pipeline));
    }

    private static String queryOf(PropertyTree given) {
        return String.valueOf(given.get("query"));
    }

    private static List<List<String>> tableOf(List<List<String>> changelog) {
        List<List<String>> table = new ArrayList<>();
        for (List<String> row : changelog) {
            if (row.get(0).startsWith("+")) {
                table.add(row.subList(1, row.size()));
            } else {
                assertThat(table.remove(row.subList(1, row.size())))
                        .as("%s stood", row)
                        .isTrue();
            }
        }
        return table;
    }
}
