package org.tideline.codegen.sql;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tideline.codegen.graph.Lineage;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.syntax.Chains;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;

/** One node's place in the script that is being written. */
record Place(Stage stage, List<Port> inputs, SqlScript script) {
    Options options() {
        return stage.options();
    }

    Relation input() {
        return input(0);
    }

    Relation input(int index) {
        return script.relation(inputs.get(index));
    }

    /** For expressions over the first input. */
    Phrases phrases() {
        return phrases(0, Phrase::column);
    }

    Phrases phrases(int input, Function<String, Phrase> columns) {
        return new Phrases(
                stage.input(input).schema(),
                columns,
                () -> columns.apply(input(input).requireTime()),
                stage.zone());
    }

    List<Phrase> key(int input, Phrases phrases) {
        return Lineage.keyOf(stage.input(input)).stream().map(phrases::of).toList();
    }

    /** Names these values, list after list, as the first fields of the output. More may be added. */
    @SafeVarargs
    final List<Phrase> named(List<Phrase>... values) {
        Schema output = stage.output().schema();
        List<Phrase> items = new ArrayList<>();
        for (List<Phrase> some : values) {
            some.forEach(value -> items.add(value.as(output.field(items.size()).name())));
        }
        return items;
    }

    /** Adds a column for the rows' time to these, if anything downstream needs one, and gives its name. */
    @Nullable
    String addTime(List<Phrase> items, @Nullable Phrase time) {
        if (time == null || !stage.needsTime(Port.MAIN)) {
            return null;
        }
        String name = free(Scope.ROW_TIME, stage.output().schema().names());
        items.add(time.as(name));
        return name;
    }

    /** The output's values with their names. The input's time attribute is among them, or follows them if it is needed. */
    Projection project(List<Phrase> values) {
        String before = input().time();
        List<Phrase> items = named(values);
        Phrase time = before == null ? null : Phrase.column(before);
        int kept = values.indexOf(time);
        return new Projection(
                items, kept >= 0 ? stage.output().schema().field(kept).name() : addTime(items, time));
    }

    record Projection(List<Phrase> items, @Nullable String time) {}

    /** {@code api} is the same in the Table API, or empty if that can only quote the query. */
    void view(String query, String api, @Nullable String time, boolean windowed) {
        script.view(this, Port.MAIN, new SqlScript.View(query, api, time, windowed));
    }

    /** Calls on the first input's Table. */
    String calls(String... calls) {
        return Chains.of(input().variable(), calls);
    }

    void remark(Remark.Kind kind, Message text) {
        script.remark(stage, kind, text);
    }

    static String free(String wanted, Collection<String> taken) {
        String name = wanted;
        while (taken.stream().anyMatch(name::equalsIgnoreCase)) {
            name += "_";
        }
        return name;
    }
}
