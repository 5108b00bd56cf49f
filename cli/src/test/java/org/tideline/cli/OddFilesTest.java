package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.engine.pipeline.PropertyTree;

/** Files whose events are not where they usually are, or not there at all. */
class OddFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {3, 70_000})
    void theArrayInAWrapperIsTheEvents(int count) throws IOException {
        String features = IntStream.range(0, count)
                .mapToObj(index -> "{'properties':{'time':" + (1_700_000_000_000L + index) + "},'parts':[{'a':1}]}")
                .collect(Collectors.joining(","));
        Path file = write(
                "quakes.geojson",
                "{'type':'FeatureCollection','meta':{'by':[{'x':'ö'}]},'features':[" + features + "],'bbox':[1,2]}");

        Call call = Call.of("inspect", file, "--json");

        assertThat(call.jsonLines().get(0).members())
                .containsEntry("rows", (long) count)
                .containsEntry("invalidRows", 0L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'ts':'1s','items':[{'a':1},{'a':2},{'a':3}]}                                 | 1
            {'ts':'1s','items':[{'a':1},{'a':2},{'a':3}]}NEWLINE{'ts':'2s','items':[{'a':1}]} | 2
            """)
    void eventsThatHoldAnArrayStayEvents(String content, long events) throws IOException {
        write("e.json", content.replace("NEWLINE", "\n"));
        Path pipeline = write(
                "p.json",
                "{'nodes':[{'id':'in','type':'file-source','path':'e.json','eventTime':'ts'},{'id':'out','type':'sink','inputs':['in']}]}");

        assertThat(Call.of("run", pipeline, "--json").jsonLines()).hasSize((int) events);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1s,ann,,,\n2s,ann,,,\n"})
    void columnsWithoutValuesAreWhatThePipelineNeeds(String rows) throws IOException {
        write("e.csv", "ts,user,amount,tip,paid\n" + rows);
        Path pipeline = write("p.json", """
                {'nodes':[{'id':'in','type':'file-source','path':'e.csv','eventTime':'ts'},
                {'id':'w','type':'window','inputs':['in'],'window':{'kind':'tumbling','size':'10s'},
                 'aggregates':{'n':'COUNT(*)','total':'SUM(amount + tip)','who':'MAX(UPPER(user))','paidFor':'COUNT(*) FILTER (WHERE paid)'}},
                {'id':'out','type':'sink','inputs':['w']}]}""");

        Call call = Call.of("run", pipeline, "--json");

        assertThat(call.status()).as(call.err()).isZero();
        assertThat(call.jsonLines().stream()
                        .map(line -> Arrays.asList(line.get("row.n"), line.get("row.total"), line.get("row.who"))))
                .isEqualTo(rows.isEmpty() ? List.of() : List.of(Arrays.asList(2L, null, "ANN")));
    }

    @Test
    void explainListsTheResultsThatAreUnlikeBatch() throws IOException {
        Path events = write("e.csv", "user,time\nann,1s\nbob,2s\nann,12s\nann,3s\ncy,4s\n");
        Path pipeline = folder.resolve("p.json");
        Call.of("replay", events, "--window", "10s", "--delay", "0s", "--save", pipeline);

        assertThat(Call.of("explain", pipeline, "--batch").out())
                .contains("2 of 4 final results are unlike")
                .containsPattern("≠ +ann +\\[0 s, 10 s\\) +2 +1 ")
                .containsPattern("≠ +cy +\\[0 s, 10 s\\) +1 +– ")
                .doesNotContain("bob");
        assertThat(Call.of("explain", pipeline, "--batch", "--set", "events.watermark.delay=3s")
                        .out())
                .contains("0 of 4");
    }

    @Test
    void aConsolePayloadCannotChangeItsRecord() throws IOException {
        String good = "CreateTime:%d\tPartition:0\t{'user':'a}{','n':%<d}\n";
        write(
                "d.txt",
                IntStream.range(1, 9).mapToObj(good::formatted).collect(Collectors.joining())
                        + "CreateTime:9\tPartition:0\t{'n':1},'ts':5,'x':{}\n");
        Path pipeline = write("p.json", """
 {'nodes':[{'id':'in','type':'file-source','path':'d.txt','eventTime':'ts'},
 {'id':'out','type':'sink','inputs':['in']},{'id':'bad','type':'sink','inputs':['in.invalid']}]}""");

        List<PropertyTree> lines = Call.of("run", pipeline, "--json").jsonLines();

        assertThat(lines.stream().filter(line -> "a}{".equals(line.get("row.payload.user"))))
                .hasSize(8);
        assertThat(lines.stream().filter(line -> "bad".equals(line.get("sink"))).map(line -> line.get("row.line")))
                .containsExactly(9L);
        assertThat(Call.of("explain", pipeline, "--find", "payload.n=3").out()).contains("Line 3 of");
    }

    @Test
    void aCountOfDaysIsNoticedThoughItBeginsOnTheHour() throws IOException {
        Call call = Call.of("replay", write("e.csv", "user,time\nann,46095.375\nbob,46095.375775463\n"));

        assertThat(call.status()).isNotZero();
        assertThat(call.err()).contains("count of days");
    }

    @Test
    void noDelayKeepsARowThatFollowsTheFinalWatermark() throws IOException {
        Path pipeline = write("p.json", """
                {'nodes':[{'id':'a','type':'inline-source','eventTime':'t','arrivalTime':'at','rows':[{'t':'1s','at':'1s'},{'t':'9s','at':'9s'}]},
                {'id':'b','type':'inline-source','eventTime':'t','arrivalTime':'at','watermark':{'idleAfter':'2s'},
                 'rows':[{'t':'1s','at':'1s'},{'t':'60s','at':'60s'}]},
                {'id':'u','type':'union','inputs':['a','b']},
                {'id':'w','type':'window','inputs':['u'],'window':{'kind':'tumbling','size':'5s'},'aggregates':{'n':'COUNT(*)'}},
                {'id':'out','type':'sink','inputs':['w']}]}""");

        assertThat(Call.of("tune", pipeline).out()).contains("No value keeps 99.9%");
    }

    private Path write(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content.replace('\'', '"'));
    }
}
