package org.tideline.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.codegen.graph.Folders;
import org.tideline.codegen.graph.Remark;

/** One node's code, as the Code panel shows it. */
class DialectTest {
    private static final String SOURCE =
            "{'id':'in','type':'inline-source','eventTime':'ts','rows':[{'ts':1,'name':'a','n':1}]},";

    @TempDir
    Path home;

    @Test
    void aFilterInAllThree() throws IOException {
        String filter = "{'id':'big','type':'filter','inputs':['in'],'where':'N > 10'}";

        assertThat(show(Dialect.DATA_STREAM, filter, "big").code()).isEqualTo("""
                DataStream<InRow> big = in
                    .filter(row -> row.n() != null && row.n() > 10)
                    .name("big")
                    .uid("big");""");
        assertThat(show(Dialect.TABLE_API, filter, "big").code()).isEqualTo("""
                Table big = in
                    .where($("n").isGreater(10));""");
        assertThat(show(Dialect.SQL, filter, "big").code()).isEqualTo("""
                CREATE TEMPORARY VIEW big AS
                SELECT * FROM `in`
                WHERE n > 10;""");
    }

    @Test
    void aUnionPutsAFieldInAnotherCaseWhereTheEngineDoes() throws IOException {
        String nodes = """
                {'id':'large','type':'map','inputs':['in'],'set':{'X':'n'},'keep':['X']},
                {'id':'small','type':'map','inputs':['in'],'set':{'x':'n'},'keep':['x']},
                {'id':'both','type':'map','inputs':['in'],'set':{'X':'n','x':'n'},'keep':['X','x']},
                {'id':'all','type':'union','inputs':['large','small','both']}""";

        assertThat(show(Dialect.SQL, nodes, "all").code())
                .contains("SELECT x AS X, CAST(NULL AS BIGINT) AS x\nFROM small");
    }

    @Test
    void aNodeIsShownEvenIfTheOneBeforeItIsRefused() throws IOException {
        String nodes =
                "{'id':'hash','type':'map','inputs':['in'],'set':{'h':'MD5(name)'}},{'id':'by','type':'key-by','inputs':['hash'],'key':'h'}";

        assertThat(show(Dialect.DATA_STREAM, nodes, "hash").remarks())
                .singleElement()
                .satisfies(remark -> assertThat(remark.graded().text())
                        .startsWith("Cannot be exported. The Java export does not have MD5."));
        assertThat(show(Dialect.DATA_STREAM, nodes, "by").code()).contains("new HKey(row.h())");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CAST(name AS VARCHAR(2))",
                "CAST(name AS CHAR)",
                "CAST(n AS SMALLINT)",
                "REGEXP(name, name)",
                "ARRAY[n] = ARRAY[n]"
            })
    void javaRefusesWhatItWouldGetWrong(String expression) throws IOException {
        String map = "{'id':'m','type':'map','inputs':['in'],'set':{'x':'" + expression + "'}}";

        assertThat(show(Dialect.DATA_STREAM, map, "m").remarks())
                .extracting(Remark::kind)
                .containsExactly(Remark.Kind.REFUSED);
    }

    @Test
    void theDocsListTheFunctionsThatJavaHas() throws IOException {
        String docs = Files.readString(Path.of("../docs/export.md"));

        assertThat(Files.readAllLines(Path.of("src/main/resources/org/tideline/codegen/expression/functions.txt")))
                .flatMap(line -> List.of(line.split(" ", -1)[0].split(",", -1)))
                .map(name -> name.toString().replaceFirst(":.*", ""))
                .filteredOn(name -> !name.equals("ITEM") && !name.equals("INTERVAL"))
                .allSatisfy(name -> assertThat(docs).contains("`" + name + "`"));
    }

    private Dialect.Snippet show(Dialect dialect, String nodes, String id) throws IOException {
        return Case.ofNodes(id, SOURCE + nodes)
                .planned(home, plan -> dialect.show(plan, id, new Folders(home, home), 56));
    }
}
