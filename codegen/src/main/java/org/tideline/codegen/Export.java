package org.tideline.codegen;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.lang.model.SourceVersion;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tideline.codegen.datastream.DataStreamJob;
import org.tideline.codegen.datastream.JavaProject;
import org.tideline.codegen.events.Feed;
import org.tideline.codegen.graph.Content;
import org.tideline.codegen.graph.Folders;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.graph.Translation;
import org.tideline.codegen.graph.Words;
import org.tideline.codegen.sql.SqlScript;
import org.tideline.codegen.syntax.Identifiers;
import org.tideline.engine.files.PendingFile;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.FileClashes;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/**
 * A pipeline's code, ready to be written.
 *
 * @param files by their paths in the folder; none if a node was refused
 */
public record Export(Path folder, Map<String, Content> files, List<Remark> remarks, Set<Path> untouchable) {
    private static final Texts TEXTS = Texts.of(Export.class);

    /**
     * What to export, and where.
     *
     * @param home what the pipeline's paths are relative to
     * @param javaPackage null for one that is named after the pipeline
     */
    public record Request(
            Target target,
            @Nullable Path pipelineFile,
            Path home,
            Path folder,
            @Nullable String javaPackage) {
        public Request {
            if (javaPackage != null
                    && !(SourceVersion.isName(javaPackage) && javaPackage.matches("(?!java(\\.|$))[\\w.]+"))) {
                throw TEXTS.error("package.invalid", Hints.excerpt(javaPackage));
            }
        }
    }

    /** This reads all events of the sources, and runs the first. It writes nothing and opens no connection. */
    public static Export of(Plan plan, Catalogue catalogue, Request request) {
        plan.requireValid();
        String name = Optional.ofNullable(plan.pipeline().name())
                .filter(StringUtils::isNotBlank)
                .orElse(stemOf(request.pipelineFile));
        Function<Stage, Feed> feeds = source -> Feed.of(source, plan, Long.MAX_VALUE);
        Translation translation;
        Supplier<Map<String, Content>> files;
        if (request.target == Target.FLINK_JAVA) {
            DataStreamJob job = new DataStreamJob(plan, feeds, request.home);
            translation = job.translation();
            files = () -> new JavaProject(plan, job, name, requireNonNullElse(request.javaPackage, packageFor(name)))
                    .files(catalogue);
        } else {
            SqlScript script = new SqlScript(plan, feeds, new Folders(request.home, request.folder));
            translation = script.translation();
            files = () -> script.files(name);
        }
        boolean refused = translation.remarks().stream().anyMatch(remark -> remark.kind() == Remark.Kind.REFUSED);
        if (!refused
                && Stage.allOf(plan).stream()
                        .noneMatch(stage -> stage.isSink() && translation.code().containsKey(stage.id()))) {
            throw new Inexpressible(
                    TEXTS.message(Stage.allOf(plan).stream().anyMatch(Stage::isSink) ? "sinks.leftOut" : "sinks.none"));
        }
        return new Export(
                request.folder, refused ? Map.of() : files.get(), translation.remarks(), filesOf(plan, request));
    }

    /** Why there are no files, if there are none. */
    public List<Remark> refusals() {
        return remarks.stream()
                .filter(remark -> remark.kind() == Remark.Kind.REFUSED)
                .toList();
    }

    /** The files that writing would replace. */
    public List<Path> inTheWay() {
        return files.keySet().stream()
                .map(folder::resolve)
                .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .toList();
    }

    /** Replaces what is {@link #inTheWay}, but never the pipeline's own file or one that a node reads or writes. */
    public void write() {
        for (String path : files.keySet()) {
            if (untouchable.contains(FileClashes.real(folder.resolve(path)))) {
                throw TEXTS.error("file.ofPipeline", folder.resolve(path).toString());
            }
        }
        files.forEach((path, content) -> write(folder.resolve(path), content));
    }

    /** What to say once it is written. */
    public Message summary() {
        return TEXTS.message("wrote", files.size(), folder.toString());
    }

    static String stemOf(@Nullable Path pipelineFile) {
        return pipelineFile == null
                ? "pipeline"
                : String.valueOf(pipelineFile.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    private static void write(Path file, Content content) {
        try {
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            try (PendingFile pending = new PendingFile(file)) {
                OutputStream out = new BufferedOutputStream(pending.stream());
                content.writeTo(out);
                out.flush();
                pending.commit();
            }
        } catch (IOException e) {
            throw FileErrors.cannotWrite(file, e);
        }
    }

    private static String packageFor(String name) {
        return "com.example."
                + new Identifiers(List.of()).member(Words.slug(name, "job").replace("-", ""), "job");
    }

    private static Set<Path> filesOf(Plan plan, Request request) {
        Set<Path> files = new HashSet<>(FileClashes.used(plan, request.home));
        if (request.pipelineFile != null) {
            files.add(FileClashes.real(request.pipelineFile));
        }
        return files;
    }
}
