package org.tideline.simulator.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.source.InvalidRow;
import org.tideline.engine.time.TimeStyle;
import org.tideline.simulator.run.Simulator;

class JsonTextTest extends FileTestBase {
    @Test
    void readsNestedFieldsAndTimes() {
        Reading reading = jsonLines(
                "{'a':{'t':1773480601,'tags':[1,2.5]},'s':'12'}\n{'s':'','a':{'t':1773480602}}\n", "'eventTime':'A.t'");
        assertThat(reading.schema()).isEqualTo("a ROW<t TIMESTAMP, tags ARRAY<DOUBLE>>, s STRING");
        assertThat(reading.table())
                .isEqualTo(
                        "[[{t=2026-03-14T09:30:01Z, tags=[1.0, 2.5]}, 12], [{t=2026-03-14T09:30:02Z, tags=null}, ]]");
    }

    @Test
    void aBrokenLineCostsOnlyItself() {
        Reading reading =
                jsonLines("{'t':1}\n{'t':\n{'t':3}\n\n[4]\n{'t':'cut\n{'x':1}\nnoise\n{'t':9}", "'eventTime':'t'");
        assertThat(reading.lines()).containsExactly(1L, 3L, 9L);
        assertThat(reading.invalid()).extracting(InvalidRow::line).containsExactly(2L, 5L, 6L, 7L, 8L);
    }

    @Test
    void readsAnArrayWithTheLinesOfItsElements() {
        Reading reading = Reading.of(
                write("e.json", "[\n {\"t\": 1},\n {\n  \"x\": 2\n },\n 7,\n {\"t\": 3}, {\"t\": 4}\n]"),
                "'eventTime':'t'");
        assertThat(reading.lines()).containsExactly(2L, 7L, 7L);
        assertThat(reading.invalidLines()).containsExactly("3: {\n  \"x\": 2\n }", "6: 7");
    }

    @Test
    void aBrokenArrayNamesItsLine() {
        assertThatThrownBy(() -> Reading.of(write("e.json", "[\n{\"t\": 1},\n{\"t\" 2}\n]"), ""))
                .hasMessageContaining("e.json, line 3");
    }

    @Test
    void refusesDeepNesting() {
        assertThat(jsonLines("{'a':" + "[".repeat(5000) + "]".repeat(5000) + "}\n{'b':1}", "")
                        .firstReason())
                .contains("100 levels");
    }

    @Test
    void readsAKcatDumpInOffsetOrder() {
        String record = "{'topic':'t','partition':%d,'offset':%d,'ts':%d,'key':null,'payload':'{\\'v\\':%d}'}\n";
        String dump = record.formatted(0, 0, 30, 1) + record.formatted(0, 1, 10, 2) + record.formatted(1, 0, 20, 3);
        Reading reading = jsonLines(dump, "'eventTime':'payload.v','arrivalTime':'ts'");
        assertThat(reading.eventTimes()).containsExactly(3L, 1L, 2L);
        assertThat(reading.data().foundProperties()).containsEntry("partitionBy", "partition");
    }

    @Test
    void readsTheConsoleConsumersDump() {
        Reading reading = Reading.of(write("dump.txt", """
                CreateTime:1773480601000\tPartition:0\tOffset:7\tann\t{"v": 1}
                CreateTime:1773480602000\tPartition:1\tOffset:3\tnull\t{"v": 2}
                Processed a total of 2 messages
                """), "'eventTime':'ts'");
        assertThat(reading.schema())
                .isEqualTo("ts TIMESTAMP, partition BIGINT, offset BIGINT, key STRING, payload ROW<v BIGINT>");
        assertThat(reading.rows().get(1)).endsWith(1L, 3L, null, Map.of("v", 2L));
        assertThat(reading.invalidLines()).containsExactly("3: Processed a total of 2 messages");
    }

    @Test
    void typedRowsFollowTheSameRules() {
        Pipeline pipeline = Reading.pipeline(
                "{'id':'s','type':'inline-source','eventTime':'t','arrivalTime':'at','rows':[{'t':'5.5s','at':'9s','v':1},{'t':'soon','at':'1s'},{'t':2000,'at':'3s','v':2.5}]}");
        Reading reading =
                Reading.all(new Simulator().plan(pipeline, folder).sources().get(0), 1);
        assertThat(reading.schema()).isEqualTo("t TIMESTAMP, at TIMESTAMP, v DOUBLE");
        assertThat(reading.lines()).containsExactly(3L, 1L);
        assertThat(reading.eventTimes()).containsExactly(2000L, 5500L);
        assertThat(reading.firstReason()).contains("soon");
        assertThat(reading.data().timeStyle()).isEqualTo(TimeStyle.ELAPSED);
        assertThat(reading.findings()).isEqualTo("[“t” counts milliseconds since 1970.]");
    }

    @Test
    void typedRowsMayBeNoneIfTheirColumnsAreDeclared() {
        Pipeline pipeline = Reading.pipeline(
                "{'id':'s','type':'inline-source','eventTime':'t','rows':[],'columns':{'k':'STRING','v':'BIGINT'}}");
        Reading reading =
                Reading.all(new Simulator().plan(pipeline, folder).sources().get(0), 1);
        assertThat(reading.schema()).isEqualTo("k STRING, v BIGINT, t TIMESTAMP");
        assertThat(reading.rows()).isEmpty();
    }
}
