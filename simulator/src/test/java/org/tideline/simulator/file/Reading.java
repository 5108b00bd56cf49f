package org.tideline.simulator.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Planner;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.InvalidRow;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.SourceRevised;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.events.TextEvents;

/** What a source makes of its data: its description, its events and its invalid rows. */
record Reading(
        SourceData data,
        List<List<Object>> rows,
        List<Long> lines,
        List<Long> eventTimes,
        List<InvalidRow> invalid,
        int passes) {
    /** The properties are the members of a JSON object, with ' for ". */
    static Reading of(Path file, String properties) {
        return of(file, properties, TextEvents.Sizes.USUAL);
    }

    static Reading of(Path file, String properties, TextEvents.Sizes sizes) {
        FileSourceType type = new FileSourceType(StandardInput.NONE, sizes);
        Pipeline pipeline = pipeline("{'id':'s','type':'file-source','path':'" + file.getFileName() + "'"
                + (properties.isEmpty() ? "" : ",") + properties + "}");
        for (int passes = 1; ; passes++) {
            Plan plan = Planner.plan(pipeline, new Catalogue(List.of(type)), file.getParent());
            if (!plan.problems().isEmpty()) {
                throw new TidelineException(plan.problems().get(0).located());
            }
            try {
                return all(plan.sources().get(0), passes);
            } catch (SourceRevised revised) {
                assertThat(passes).isLessThan(20);
            }
        }
    }

    static Pipeline pipeline(String nodes) {
        return PipelineReader.parse(("{'format':1,'nodes':[" + nodes + "]}").replace('\'', '"'));
    }

    static Reading all(SourceData data, int passes) {
        Reading reading =
                new Reading(data, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), passes);
        BitSet wanted = new BitSet();
        wanted.set(0, data.schema().size());
        try (EventReader reader = data.open(wanted)) {
            for (EventBatch batch = reader.next(); batch != null; batch = reader.next()) {
                for (int index = 0; index < batch.size(); index++) {
                    reading.rows.add(batch.row(index).values());
                    reading.lines.add(batch.line(index));
                    reading.eventTimes.add(batch.eventTime(index));
                }
                reading.invalid.addAll(batch.invalidRows());
            }
        }
        return reading;
    }

    String schema() {
        return data.schema().toString();
    }

    /** The rows as text, such as {@code [[ann, 1], [bob, 2]]}. */
    String table() {
        return rows.toString();
    }

    List<String> invalidLines() {
        return invalid.stream().map(row -> row.line() + ": " + row.text()).toList();
    }

    String firstReason() {
        return invalid.get(0).reason().text();
    }

    String findings() {
        return data.findings().toString();
    }
}
