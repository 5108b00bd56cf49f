package org.tideline.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tideline.codegen.Export;
import org.tideline.codegen.Target;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.engine.text.Texts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tideline export}. */
@Command(name = "export", resourceBundle = "org.tideline.cli.messages", sortOptions = false, abbreviateSynopsis = true)
final class ExportCommand implements Callable<Integer> {
    private static final Texts TEXTS = Texts.of(ExportCommand.class);

    private final Terminal terminal;

    @Option(names = "--to", paramLabel = "TARGET", required = true, descriptionKey = "export.to")
    String to = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            descriptionKey = "export.output")
    @Nullable
    Path output;

    @Option(names = "--package", paramLabel = "NAME", descriptionKey = "export.package")
    @Nullable
    String javaPackage;

    @Option(names = "--force", descriptionKey = "export.force")
    boolean force;

    @Mixin
    PipelineArguments arguments;

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
        arguments = new PipelineArguments(terminal);
    }

    @Override
    public Integer call() {
        Export.Request request = Refusal.reading(this::request);
        return arguments.withPlan(plan -> {
            try {
                return write(Export.of(plan, arguments.simulator().catalogue(), request));
            } catch (Inexpressible nothingToExport) {
                throw new Refusal(nothingToExport.message());
            }
        });
    }

    private Export.Request request() {
        Target target = Choices.named(to, Target.values(), Target::word);
        if (javaPackage != null && target != Target.FLINK_JAVA) {
            throw TEXTS.error("export.packageOfJava");
        }
        Path folder = output == null ? Path.of(target.folderFor(arguments.file)) : output;
        return new Export.Request(target, arguments.file, arguments.folder(), folder, javaPackage);
    }

    private int write(Export export) {
        if (!export.refusals().isEmpty()) {
            export.refusals().forEach(remark -> terminal.tell(remark.located()));
            throw new Refusal(TEXTS.message("export.refused"));
        }
        List<Path> existing = export.inTheWay();
        if (!existing.isEmpty() && !force) {
            throw new Refusal(TEXTS.message("export.exists", existing.get(0).toString()));
        }
        export.write();
        export.remarks().forEach(remark -> terminal.tell(remark.located()));
        terminal.tell(export.summary());
        return ExitStatus.DONE;
    }
}
