package org.tideline.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tideline.engine.files.ScratchFolder;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineWriter;

/** Times each command as a whole process, on a small file and a large one. Argument: the launcher. */
public final class CommandBenchmark {
    private static final int[] EVENTS = {1000, 1_000_000};
    private static final int RUNS = 3;
    private static final List<String> COMMANDS = List.of(
            "run PIPELINE --json",
            "run PIPELINE --json --backend rocksdb",
            "run PIPELINE --json --checkpoint-every 1min --checkpoint-dir OUT",
            "run SQL --json",
            "check PIPELINE",
            "inspect EVENTS",
            "replay EVENTS --json",
            "tune PIPELINE",
            "explain PIPELINE",
            "explain PIPELINE --line 900",
            "state PIPELINE",
            "render PIPELINE -o OUT.png",
            "generate OUT.csv --replace events=COUNT");

    private CommandBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.out.printf("| Command | %,d events, s | %,d events, s |%n|---|--:|--:|%n", EVENTS[0], EVENTS[1]);
        try (ScratchFolder scratch = new ScratchFolder()) {
            for (String command : COMMANDS) {
                System.out.printf("| `%s` |", command);
                for (int events : EVENTS) {
                    System.out.printf(
                            " %.2f |", medianSeconds(spelledOut(arguments[0], command, events, scratch.path())));
                }
                System.out.println();
            }
        }
    }

    private static List<String> spelledOut(String launcher, String command, int events, Path folder)
            throws IOException {
        Path file = EventFiles.PLAIN.in(folder, events);
        Map<String, Pipeline> workloads = Workloads.over(file);
        PipelineWriter.write(requireNonNull(workloads.get(Workloads.BASELINE)), folder.resolve("pipeline.json"));
        PipelineWriter.write(requireNonNull(workloads.get("sql, TUMBLE")), folder.resolve("sql.json"));
        return Stream.concat(Stream.of(launcher), Arrays.stream(command.split(" ", -1)))
                .map(word -> word.replace(
                                "PIPELINE", folder.resolve("pipeline.json").toString())
                        .replace("SQL", folder.resolve("sql.json").toString())
                        .replace("EVENTS", file.toString())
                        .replace("OUT", folder.resolve("out").toString())
                        .replace("COUNT", Integer.toString(events)))
                .toList();
    }

    private static double medianSeconds(List<String> command) throws IOException, InterruptedException {
        double[] seconds = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            Process process = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String said = new String(process.getErrorStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new IllegalStateException(command + " failed: " + said);
            }
            seconds[run] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        return seconds[RUNS / 2];
    }
}
