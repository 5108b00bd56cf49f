package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PropertyTree;

/** Spoilt pipelines, expressions and event files end in results or in a message. -Dtideline.seeds tries more. */
class MutationTest {
    private static final int SEEDS = Integer.getInteger("tideline.seeds", 300);
    private static final int FIRST_SEED = Integer.getInteger("tideline.firstSeed", 0);
    /** Far beyond any slowness: it only keeps a hang from stopping the build. */
    private static final Duration HANG = Duration.ofSeconds(60);

    @TempDir
    Path folder;

    @Test
    void spoiltPipelinesAndExpressions() throws IOException {
        List<ConformanceCase> cases = ConformanceCase.all();
        List<String> faults = new ArrayList<>();
        for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
            Mutations mutations = new Mutations(seed);
            Path file = mutations.oneOf(cases).layOut(Files.createDirectory(folder.resolve("seed" + seed)));
            Files.writeString(file, mutations.pipeline(PipelineReader.read(file)));
            attempt(
                    seed,
                    file,
                    faults,
                    mutations.oneOf(List.of("run", "run", "run", "explain", "tune", "check")),
                    file);
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void spoiltEventFiles() throws IOException {
        List<ConformanceCase> cases = ConformanceCase.all().stream()
                .filter(given -> given.json().get("files") != null)
                .toList();
        List<String> faults = new ArrayList<>();
        for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
            Mutations mutations = new Mutations(seed);
            ConformanceCase given = mutations.oneOf(cases);
            Path pipeline = given.layOut(Files.createDirectory(folder.resolve("seed" + seed)));
            Path events = pipeline.resolveSibling(mutations.oneOf(List.copyOf(
                    PropertyTree.of(given.json().get("files")).members().keySet())));
            Files.write(events, mutations.bytes(Files.readAllBytes(events)));
            String command = mutations.oneOf(List.of("run", "replay", "inspect"));
            attempt(seed, events, faults, command, command.equals("run") ? pipeline : events);
        }
        assertThat(faults).isEmpty();
    }

    private static void attempt(int seed, Path spoilt, List<String> faults, String command, Path file)
            throws IOException {
        String place = "Seed " + seed + ", " + command + " with "
                + new String(Files.readAllBytes(spoilt), StandardCharsets.UTF_8).replaceAll("\\s+", " ");
        Call call = Assertions.assertTimeoutPreemptively(HANG, () -> Call.of(command, file), place);
        boolean crashed = call.err().contains("Tideline itself")
                || call.err().contains("\tat ")
                || call.err().contains("MiB of memory");
        if (crashed || (call.status() != 0 && call.err().isBlank())) {
            faults.add(call.err() + place + "\n");
        }
    }
}
