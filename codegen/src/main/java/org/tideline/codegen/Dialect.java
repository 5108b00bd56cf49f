package org.tideline.codegen;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tideline.codegen.datastream.DataStreamJob;
import org.tideline.codegen.events.Feed;
import org.tideline.codegen.graph.Folders;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.graph.Translation;
import org.tideline.codegen.sql.SqlScript;
import org.tideline.codegen.syntax.LineBreaks;
import org.tideline.engine.plan.Plan;

/** The three ways to write a job for Flink. */
public enum Dialect {
    DATA_STREAM,
    TABLE_API,
    SQL;

    private static final long GLANCE = 200;

    /**
     * One node's code, and what must be said about it.
     *
     * @param code empty if the node is refused or left out
     */
    public record Snippet(String code, List<Remark> remarks) {}

    /** The plan may have problems elsewhere. Of the events, it reads only the first few of the node itself. */
    public Snippet show(Plan plan, String node, Folders folders, int width) {
        Function<Stage, Feed> feeds =
                source -> Feed.of(source, plan, source.id().equals(node) ? GLANCE : 0);
        if (this == DATA_STREAM) {
            Translation java = new DataStreamJob(plan, feeds, folders.home()).translation();
            return snippet(node, java, java.code(), width);
        }
        SqlScript script = new SqlScript(plan, feeds, folders);
        return snippet(
                node, script.translation(), this == SQL ? script.translation().code() : script.tableApi(), width);
    }

    private Snippet snippet(String node, Translation translation, Map<String, List<String>> code, int width) {
        List<Remark> remarks = translation.remarks().stream()
                .filter(remark -> remark.node().equals(node))
                .sorted(Comparator.comparing(Remark::kind))
                .toList();
        if (remarks.stream().anyMatch(remark -> remark.kind() == Remark.Kind.REFUSED)) {
            return new Snippet("", remarks.subList(0, 1));
        }
        String text = String.join("\n\n", code.getOrDefault(node, List.of()));
        return new Snippet(this == SQL ? text : LineBreaks.narrow(text, width).stripTrailing(), remarks);
    }
}
