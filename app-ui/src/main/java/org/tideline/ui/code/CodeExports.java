package org.tideline.ui.code;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import org.tideline.codegen.Export;
import org.tideline.codegen.Target;
import org.tideline.codegen.graph.Remark;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.run.Simulator;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.document.Document;
import org.tideline.ui.export.ExportWork;
import org.tideline.ui.files.Questions;

/** Exports the pipeline as Flink code, in the background, into a folder of its own below one that the user chooses. */
public record CodeExports(Document document, Questions questions, Notices notices, ExportWork work) {
    private static final Texts TEXTS = Texts.of(CodeExports.class);
    private static final int MOST_LISTED = 6;

    /** To the end of the menu. */
    public void addTo(Menu menu) {
        menu.getItems().add(new SeparatorMenuItem());
        for (Target target : Target.values()) {
            menu.getItems()
                    .add(Command.of(TEXTS.text("export." + target.name()), "", () -> start(target))
                            .when(work.idle())
                            .menuItem());
        }
    }

    private void start(Target target) {
        Pipeline pipeline = document.pipeline();
        Path file = document.fileProperty().get();
        Path home = document.folder();
        questions.folderToExport(home).ifPresent(parent -> {
            Export.Request request =
                    new Export.Request(target, file, home, parent.resolve(target.folderFor(file)), null);
            Simulator simulator = document.simulator();
            work.run(
                    progress -> simulator.run(pipeline, home, plan -> Export.of(plan, simulator.catalogue(), request)),
                    this::confirm);
        });
    }

    private void confirm(Export export) {
        List<Path> existing = export.inTheWay();
        if (!export.refusals().isEmpty()) {
            work.fail(TEXTS.message(
                    "export.refused",
                    listed(export.refusals().stream().map(Remark::located).toList())));
        } else if (existing.isEmpty() || questions.overwrite(TEXTS.message("export.existing", listed(existing)))) {
            work.run(
                    progress -> {
                        export.write();
                        return export;
                    },
                    this::report);
        } else {
            work.cancel();
        }
    }

    /** What changes the results waits to be read. The export itself lists the rest. */
    private void report(Export export) {
        notices.show(export.summary().text());
        List<Message> grave = export.remarks().stream()
                .filter(remark -> remark.kind() != Remark.Kind.NOTE)
                .map(Remark::located)
                .toList();
        if (!grave.isEmpty()) {
            questions.warn(TEXTS.message("export.differs"), TEXTS.message("export.list", listed(grave)));
        }
    }

    private static String listed(List<?> items) {
        return items.stream().limit(MOST_LISTED).map(String::valueOf).collect(Collectors.joining("\n"))
                + (items.size() > MOST_LISTED ? "\n" + TEXTS.text("export.more", items.size() - MOST_LISTED) : "");
    }
}
