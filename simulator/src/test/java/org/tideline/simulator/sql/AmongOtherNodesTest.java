package org.tideline.simulator.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.sql.TableNames;
import org.tideline.engine.time.Times;
import org.tideline.simulator.recording.Crossing;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.NodeStatus;
import org.tideline.simulator.recording.Recorder;
import org.tideline.simulator.recording.Recording;

class AmongOtherNodesTest {
    private static final String PER_MINUTE =
            "SELECT %s FROM TUMBLE(TABLE %s, DESCRIPTOR(%s), INTERVAL '1' MINUTE) GROUP BY window_start, window_end";

    @Test
    void aTimeAttributeSurvivesACopyAndAKeyDoesNotSplitTheGroups() {
        Pipeline pipeline = after(
                PER_MINUTE.formatted("COUNT(*)", "keyed", "copy"),
                node("copied", "map", "sales").withProperty("set.copy", "ts"),
                node("keyed", "key-by", "copied").withProperty("key", "shop"));

        assertThat(Shop.run(pipeline)).containsExactly(List.of("+I", "18"));
    }

    @Test
    void anOverwrittenTimeIsNoAttribute() {
        Pipeline pipeline = after(
                PER_MINUTE.formatted("COUNT(*)", "moved", "ts"),
                node("moved", "map", "sales").withProperty("set.ts", "ts + INTERVAL '1' HOUR"));

        assertThat(Shop.plan(pipeline).problems())
                .singleElement()
                .satisfies(problem -> assertThat(problem.message().key()).isEqualTo("time.none"));
    }

    @Test
    void aSideOutputIsATableWhoseTimeIsRowtime() {
        Pipeline pipeline = after(
                        PER_MINUTE.formatted("SUM(qty)", "tens.late", "rowtime"),
                        node("tens", "window", "sales")
                                .withProperty("window.kind", "tumbling")
                                .withProperty("window.size", "10s")
                                .withProperty("output", "aggregates"))
                .withNode(Shop.QUERY, query -> query.withInputs(List.of(Port.parse("tens.late"))));

        assertThat(Shop.run(pipeline)).containsExactly(List.of("+I", "48"));
    }

    @Test
    void aQueryWindowsTheWindowTimeOfAnother() {
        String tens =
                "SELECT window_time AS t FROM TUMBLE(TABLE orders, DESCRIPTOR(ts), INTERVAL '10' SECOND) GROUP BY window_start, window_end, window_time";

        assertThat(Shop.run(after(
                        PER_MINUTE.formatted("COUNT(*)", "tens", "t"),
                        node("tens", "sql", "orders").withProperty("query", tens))))
                .containsExactly(List.of("+I", "3"));
    }

    @Test
    void theNodeShowsWhatItsStepsDoAndWiresEndAtIt() {
        Recording recording = new Recorder(
                        Shop.plan(Shop.asking("SELECT COUNT(*) FROM sales GROUP BY TUMBLE(ts, INTERVAL '10' SECOND)")))
                .record();
        int last = recording.steps().last();
        NodeStatus status = NodeStatus.at(recording.after(last), Set.of()).get(Shop.QUERY);

        assertThat(status.lateRows()).isEqualTo(3);
        assertThat(Focus.in(recording, Shop.QUERY).orElseThrow().dropper().id()).isEqualTo("report.window");
        assertThat(status.emitted()).containsEntry(Port.MAIN, 4);
        assertThat(status.watermark()).isEqualTo(Times.FINAL_WATERMARK);
        assertThat(Crossing.between(recording, 0, last))
                .extracting(crossing -> crossing.from() + ">" + crossing.to())
                .containsExactly("sales>report", "report>out");
    }

    @Test
    void tableNamesFollowANewId() {
        Node query = node("q", "sql", "sales")
                .withProperty("query", "SELECT sales.qty, 'sales' AS sales FROM sales -- sales");

        assertThat(TableNames.following(query, Map.of("sales", "sales-2"))
                        .properties()
                        .get("query"))
                .isEqualTo("SELECT `sales-2`.qty, 'sales' AS sales FROM `sales-2` -- sales");
    }

    private static Node node(String id, String type, String input) {
        return new Node(id, type, PropertyTree.EMPTY).withInputs(List.of(Port.parse(input)));
    }

    private static Pipeline after(String query, Node... before) {
        Pipeline pipeline = Shop.asking(query)
                .withNode(Shop.QUERY, node -> node.withInputs(List.of(Port.parse(before[before.length - 1].id()))));
        return pipeline.withNodes(
                Stream.concat(pipeline.nodes().stream(), Stream.of(before)).toList());
    }
}
