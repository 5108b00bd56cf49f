package org.tideline.codegen.datastream;

import java.util.ArrayList;
import java.util.List;
import org.tideline.codegen.graph.Clocks;
import org.tideline.codegen.graph.Translation;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.state.Backend;

/** The pipeline's settings as calls on a Flink Configuration. */
final class JobSettings {
    private JobSettings() {}

    static List<String> of(Plan plan, Translation translation) {
        Settings settings = plan.settings();
        List<String> options = new ArrayList<>(List.of(
                "CoreOptions.DEFAULT_PARALLELISM, " + settings.keyGroups().subtasks(),
                "PipelineOptions.MAX_PARALLELISM, " + settings.keyGroups().count(),
                "StateBackendOptions.STATE_BACKEND, "
                        + (settings.backend() == Backend.ROCKSDB ? "\"rocksdb\"" : "\"hashmap\"")));
        Clocks.watermarkPeriod(plan, translation)
                .ifPresent(
                        millis -> options.add("PipelineOptions.AUTO_WATERMARK_INTERVAL, " + JavaText.duration(millis)));
        long every = Clocks.checkpointPeriod(plan);
        if (every > 0) {
            options.add("CheckpointingOptions.CHECKPOINTING_INTERVAL, " + JavaText.duration(every));
        }
        return options;
    }
}
