package org.tideline.codegen;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a pipeline can be exported to. */
public enum Target {
    FLINK_JAVA,
    FLINK_SQL;

    /** As the command line spells it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The name of the folder for a pipeline file, or for a pipeline that has none. */
    public String folderFor(@Nullable Path pipelineFile) {
        return Export.stemOf(pipelineFile) + "-" + word();
    }
}
