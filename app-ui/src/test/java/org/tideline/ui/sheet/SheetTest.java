package org.tideline.ui.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.engine.pipeline.PipelineReader;

class SheetTest {
    private final Sheet sheet = Sheet.of(json("[{'user':'ann','time':'1s','n':3},{'user':'007','time':'2s','n':4}]"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'007'",
                "'12'",
                "12",
                "-2.5",
                "'5.5s'",
                "'12:00:05'",
                "true",
                "'true'",
                "''",
                "null",
                "[1,{'a':'b'}]",
                "'1e999'"
            })
    void everyValueComesBackFromItsText(String spelled) {
        assertThat(Cells.value(Cells.text(json(spelled)))).isEqualTo(json(spelled));
    }

    @Test
    void aBlockIsPastedFromTheFocusedCellAndAddsRows() {
        assertThat(sheet.pasted("5s\t8\r\n6s\t9\r\n", 1, 1).json())
                .isEqualTo(json(
                        "[{'user':'ann','time':'1s','n':3},{'user':'007','time':'5s','n':8},{'time':'6s','n':9}]"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "user\tcity\ncy\tParis, TX",
                "user,city\ncy,\"Paris, TX\"\n",
                "user;city\ncy;Paris, TX",
                "{\"user\":\"cy\",\"city\":\"Paris, TX\"}\n",
                "[ {\"user\":\"cy\",\"city\":\"Paris, TX\"} ]"
            })
    void aTableThatNamesItsColumnsReplacesTheSheet(String text) {
        assertThat(sheet.pasted(text, 1, 1).json()).isEqualTo(json("[{'user':'cy','city':'Paris, TX'}]"));
    }

    @Test
    void noPastedCellIsDroppedInSilence() {
        assertThatThrownBy(() -> sheet.pasted("a,b,c,d", 0, 0)).hasMessageContaining("4 cells");
        assertThatThrownBy(() -> PastedText.sheetOf("a,b\n1,2,3")).hasMessageContaining("3 cells");
        assertThatThrownBy(() -> PastedText.sheetOf("a,a\n1,2")).hasMessageContaining("“a”");
        assertThatThrownBy(() -> sheet.pasted(" \n", 0, 0)).hasMessageContaining("no text");
    }

    @Test
    void columnsAreRenamedInPlaceAndRemoved() {
        Sheet changed = sheet.withColumnNamed(0, "who").withoutColumn(1).withoutRows(Set.of(0));
        assertThat(changed.json()).hasToString("[{who=007, n=4}]");
    }

    private static Object json(String text) {
        return PipelineReader.parseValue(text.replace('\'', '"'));
    }
}
