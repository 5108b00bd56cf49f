package org.tideline.simulator.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.simulator.values.JsonText;

class DelimitedTextTest extends FileTestBase {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "k,v\nann,1.5\nbob,2\n",
                "k,v\r\nann,1.5\r\nbob,2",
                "k,v\rann,1.5\rbob,2\r",
                "\ufeffk;v\r\nann;1,5\r\nbob;2\r\n",
                "k\tv\nann\t1.5\nbob\t2\n",
                "k|v\nann|1.5\nbob|2\n",
                "k   v\nann 1.5\nbob   2\n",
                "k, v\n\"ann\", 1.5\nbob, \"2\"\n",
                "k,v,\nann,1.5,\nbob,2,\n",
                "sep=;\nk;v\nann;1.5\nbob;2\n",
                "Click export\n\nk,v\nann,1.5\n\n,\n  \nbob,2\n\n",
                "Click export,\nk,v\nann,\"1,5\"\nbob,2\n"
            })
    void worksOutTheLayout(String content) {
        Reading reading = csv(content);
        assertThat(reading.schema()).isEqualTo("k STRING, v DOUBLE");
        assertThat(reading.table()).isEqualTo("[[ann, 1.5], [bob, 2.0]]");
        assertThat(reading.invalid()).isEmpty();
    }

    @Test
    void namesColumnsWithoutAHeader() {
        assertThat(csv("ann,1\nbob,2\n").schema()).isEqualTo("c1 STRING, c2 BIGINT");
        assertThat(csv("ann,1\nbob,2\n", "'columns':{'k':'STRING','v':'DOUBLE'}")
                        .table())
                .isEqualTo("[[ann, 1.0], [bob, 2.0]]");
        assertThat(csv("ann,5.5s\nbob,6s\n").schema()).isEqualTo("c1 STRING, c2 STRING");
        assertThat(csv("ann,a;b,1\nbob,c;d,2\n").table()).isEqualTo("[[ann, a;b, 1], [bob, c;d, 2]]");
        assertThat(csv("ann;x;1,5\nbob;y;2,5\n").table()).isEqualTo("[[ann, x, 1.5], [bob, y, 2.5]]");
        assertThat(csv("a,,a\n1,2,3\n").schema()).isEqualTo("a BIGINT, c2 BIGINT, a_2 BIGINT");
    }

    @Test
    void reportsADamagedFirstRowInPlaceOfTakingItForATitle() {
        assertThat(csv("ann,1\nbob,2,5\ncy,3,6\ndi,4,7\n").invalidLines()).containsExactly("1: ann,1");
    }

    @Test
    void declaredColumnsPickFromTheHeader() {
        assertThat(csv("K,v\n1,2\n", "'columns':{'k':'STRING'}").schema()).isEqualTo("k STRING, v BIGINT");
        assertThatThrownBy(() -> csv("user,amount,n\n1,2,3\n", "'columns':{'amuont':'DOUBLE'}"))
                .hasMessageContaining("Did you mean “amount”");
    }

    @Test
    void infersTypesWithoutMisreading() {
        Reading reading = csv("""
                zip,n,x,ok,id,phone,ip,none
                007,NA,1e3,TRUE,12345678901234567890,+4930123456,192.168.100.200,
                123,-4,"1,234.5",false,1,+4930123457,192.168.100.201,
                456,null,,,2,+4930123458,192.168.100.202,
                789,5,0.1,true,3,+4930123459,192.168.100.203,
                """);
        assertThat(reading.schema())
                .isEqualTo(
                        "zip STRING, n BIGINT, x DOUBLE, ok BOOLEAN, id STRING, phone STRING, ip STRING, none STRING");
        assertThat(reading.rows().get(0))
                .containsExactly(
                        "007", null, 1000.0, true, "12345678901234567890", "+4930123456", "192.168.100.200", null);
        assertThat(reading.rows().get(1)).startsWith("123", -4L, 1234.5, false);
    }

    @Test
    void asksWhatAnAmbiguousNumberMeans() {
        String content = "k;v\nann;1.234\nbob;2\n";
        assertThat(csv("a;b\n1.5;2,5\n1.25;1,234\n").table()).isEqualTo("[[1.5, 2.5]]");
        assertThat(csv(content).firstReason()).contains("1.234", "decimalMark");
        assertThat(csv(content, "'decimalMark':'comma'").table()).isEqualTo("[[ann, 1234], [bob, 2]]");
        assertThat(csv(content, "'decimalMark':'point'").table()).isEqualTo("[[ann, 1.234], [bob, 2.0]]");
    }

    @Test
    void setsBadRowsAsideWithTheirLines() {
        Reading reading = csv("k,v\n\"two\nlines\",1\nshort\nb,oops\n\"open,3\n\"c\",4\nd,5,extra\ne,6\nf,7\n");
        assertThat(reading.lines()).containsExactly(2L, 7L, 9L, 10L);
        assertThat(reading.rows().get(0)).containsExactly("two\nlines", 1L);
        assertThat(reading.invalidLines()).containsExactly("4: short", "5: b,oops", "6: \"open,3", "8: d,5,extra");
    }

    @Test
    void readsAnApplicationLog() {
        Reading reading = csv("""
                2026-03-14 09:30:01,250 INFO  started
                2026-03-14 09:30:02,000 WARN  said "hi, and  left
                2026-03-14 09:30:03,000 ERROR "it" broke
                """, "'eventTime':['c1','c2']");
        assertThat(reading.eventTimes()).containsExactly(1773480601250L, 1773480602000L, 1773480603000L);
        assertThat(reading.rows())
                .extracting(row -> row.get(3))
                .containsExactly("started", "said \"hi, and  left", "\"it\" broke");
    }

    @Test
    void readsAWebServerLog() {
        String line =
                "10.0.0.1 - - [14/Mar/2026:17:30:01 +0800] \"GET / HTTP/1.1\" 200 12 \"-\" \"Mozilla (KHTML, like Gecko)\"\n";
        Reading reading = csv(line.repeat(3), "'eventTime':['c4','c5']");
        assertThat(reading.eventTimes()).hasSize(3).containsOnly(1773480601000L);
        assertThat(reading.rows().get(0)).endsWith("GET / HTTP/1.1", 200L, 12L, "-", "Mozilla (KHTML, like Gecko)");
    }

    @Test
    void savedFindingsGiveTheSameRowsWithNothingLeftToGuess() {
        String content = "Export\nk;ts;v\nann;1773480601;1,5\n";
        Reading guessed = csv(content, "'eventTime':'ts'");
        assertThat(guessed.findings()).contains("semicolons", "line above", "decimal commas", "seconds since 1970");
        String found = JsonText.of(guessed.data().foundProperties());
        Reading saved = csv(content, "'eventTime':'ts'," + found.substring(1, found.length() - 1));
        assertThat(saved.rows()).isEqualTo(guessed.rows()).hasSize(1);
        assertThat(saved.data().findings()).isEmpty();
    }

    @Test
    void passesOverNotesThatHoldADate() {
        Reading reading = csv(
                "Report,,\nExported,2026-03-14,\n\nk,ts,v\na,2026-03-14 09:30,1\nb,2026-03-14 09:31,2\nc,2026-03-14 09:32,3\n");
        assertThat(reading.schema()).isEqualTo("k STRING, ts STRING, v BIGINT");
        assertThat(reading.lines()).containsExactly(5L, 6L, 7L);
    }
}
