package org.tideline.ui.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.simulator.recording.Act;
import org.tideline.simulator.recording.Deed;

class OperatorViewsTest extends RunPaneRig {
    @Test
    void aChangelogCanBeShownAsTheTableThatItAddsUpTo() {
        open("'type': 'aggregate', 'aggregates': {'n': 'COUNT(*)'}");
        assertThat(lines("#results-table")).hasSize(4);
        clickOn("Table");
        await(() -> shows("2 rows at the playhead"));
        assertThat(lines("#results-table")).containsExactly("ann|2", "bob|1");
        seek(2);
        assertThat(lines("#results-table")).containsExactly("ann|1", "bob|1");
        clickOn("Changelog");
        assertThat(lines("#results-table")).containsExactly("1 s|+I|ann|1", "2 s|+I|bob|1");
    }

    @Test
    void aNodeWithTimersBringsUpItsLanesAndItsSideOutput() {
        open("'type': 'deduplicate', 'ttl': '10s'");
        assertThat(timeline().lanes()).hasSize(2);
        clickOn("#side-tab");
        assertThat(lines("#side-table")).singleElement().asString().startsWith("3 s|duplicates|ann");
        Deed timer = timeline().spots().stream()
                .flatMap(spot -> spot.thing() instanceof Deed deed ? Stream.of(deed) : Stream.empty())
                .filter(deed -> deed.act() == Act.TIMER_SET && deed.key().equals("ann"))
                .findFirst()
                .orElseThrow();
        clickOn(placeOf(timer));
        await(() -> shows("The state of ann will expire at 11 s"));
    }

    private void open(String operator) {
        String json = """
                {'nodes': [
                  {'id': 'in', 'type': 'inline-source', 'eventTime': 't', 'arrivalTime': 't',
                   'rows': [{'k': 'ann', 't': '1s'}, {'k': 'bob', 't': '2s'}, {'k': 'ann', 't': '3s'}]},
                  {'id': 'keyed', 'type': 'key-by', 'inputs': ['in'], 'key': 'k'},
                  {'id': 'op', 'inputs': ['keyed'], %s}]}
                """.formatted(operator);
        interact(() -> document.open(PipelineReader.parse(json.replace('\'', '"')), null));
        settle();
        seek(3);
    }
}
