package org.tideline.ui;

import org.tideline.engine.operator.Category;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.text.Texts;
import org.tideline.samples.Samples;
import org.tideline.ui.document.Document;
import org.tideline.ui.files.DocumentFiles;

/** The pipeline that the workbench starts with. */
final class FirstSample {
    private static final Texts TEXTS = Texts.of(FirstSample.class);

    private FirstSample() {}

    /** In the language of the moment. */
    static Pipeline pipeline() {
        return PipelineReader.parse(Samples.first())
                .withName(TEXTS.text("sample.name"))
                .withDescription(TEXTS.text("sample.description"))
                .withNode("clicks", node -> node.withNote(TEXTS.text("sample.note")));
    }

    /** With its window node selected, since that is where there is most to see. */
    static void open(DocumentFiles files) {
        Pipeline sample = pipeline();
        if (files.begin(sample)) {
            Document document = files.document();
            sample.nodes().stream()
                    .filter(node -> document.simulator()
                                    .catalogue()
                                    .find(node.type())
                                    .orElseThrow()
                                    .description()
                                    .category()
                            == Category.WINDOWS)
                    .findFirst()
                    .ifPresent(node -> document.selectedNodeProperty().set(node.id()));
        }
    }
}
