package org.tideline.ui.live;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.kafka.KafkaSinkType;
import org.tideline.simulator.live.Endpoint;
import org.tideline.simulator.live.Intake;
import org.tideline.simulator.live.Status;
import org.tideline.simulator.run.LiveRun;
import org.tideline.simulator.run.LiveSinks;
import org.tideline.simulator.run.Simulator;
import org.tideline.simulator.tape.Capture;
import org.tideline.simulator.tape.Deck;
import org.tideline.simulator.tape.HeldTape;
import org.tideline.ui.document.Background;

/**
 * One connection of the window, on a thread of its own. It keeps what arrives, up to a limit, for the preview to
 * replay. Only one that is {@linkplain #runForReal run for real} has a job of its own, and writes anything.
 */
final class Session {
    static final int MOST_RECORDS = 200_000;
    static final long MOST_BYTES = 64 << 20;

    private static final long SECONDS_TO_FINISH = 10;

    private final Map<String, Endpoint> endpoints;
    private final Map<String, Capture> captures = new LinkedHashMap<>();
    private final Map<String, Status> statuses = new ConcurrentHashMap<>();
    private final Map<String, String> examples = new ConcurrentHashMap<>();
    private final Intake intake = new Intake(System.getenv(), statuses::put);
    private final Deck deck;
    private final CompletableFuture<List<Message>> outcome = new CompletableFuture<>();
    private long savedRecords;

    private Session(Map<String, Endpoint> endpoints) {
        this.endpoints = endpoints;
        endpoints.keySet().forEach(source -> captures.put(source, new Capture()));
        deck = new Deck(captures, MOST_RECORDS, MOST_BYTES);
    }

    /** It disconnects when it can keep no more. */
    static Session listen(Map<String, Endpoint> endpoints) {
        Session session = new Session(endpoints);
        return session.start(() -> {
            endpoints.forEach((source, endpoint) -> session.intake.connect(source, endpoint, Map.of()));
            session.intake.recordOn(session.deck);
            return List.of();
        });
    }

    /** It runs the pipeline as it is now, whatever is edited meanwhile, and goes on when it can keep no more. */
    static Session runForReal(Map<String, Endpoint> endpoints, Pipeline pipeline, Path folder) {
        Session session = new Session(endpoints);
        return session.start(() -> session.run(pipeline, folder));
    }

    Map<String, Endpoint> endpoints() {
        return endpoints;
    }

    /** What was written, once it has ended. */
    CompletableFuture<List<Message>> outcome() {
        return outcome;
    }

    /** Of the connection that is doing worst. */
    Optional<Status> status() {
        List<Status.Phase> worstFirst = List.of(
                Status.Phase.FAILED,
                Status.Phase.RETRYING,
                Status.Phase.CONNECTING,
                Status.Phase.READING,
                Status.Phase.ENDED);
        return statuses.values().stream().min(Comparator.comparing(status -> worstFirst.indexOf(status.phase())));
    }

    long records() {
        return captures.values().stream().mapToLong(Capture::records).sum();
    }

    long unsavedRecords() {
        return records() - savedRecords;
    }

    void noteSaved(long records) {
        savedRecords = records;
    }

    boolean isFull() {
        return deck.isFull();
    }

    /** Of the sources that have connected, all up to the same moment. */
    Map<String, HeldTape> tapes() {
        return deck.betweenRounds(() -> {
            Map<String, HeldTape> tapes = new LinkedHashMap<>();
            captures.forEach((source, capture) -> capture.tape().ifPresent(tape -> tapes.put(source, tape)));
            return tapes;
        });
    }

    /** See {@link TapeWriter}. */
    Optional<String> exampleOf(String source) {
        return Optional.ofNullable(examples.get(source));
    }

    void stop() {
        intake.stop();
    }

    /** Before the program ends, rows that are on their way to a topic must still get there. */
    void stopAndWait() {
        stop();
        outcome.handle((written, failure) -> true)
                .completeOnTimeout(false, SECONDS_TO_FINISH, TimeUnit.SECONDS)
                .join();
    }

    private Session start(Supplier<List<Message>> work) {
        Background.start("live", () -> {
            try (intake) {
                List<Message> written = work.get();
                intake.requireNoFailure();
                outcome.complete(written);
            } catch (RuntimeException | Error e) {
                outcome.completeExceptionally(e);
            }
        });
        return this;
    }

    private List<Message> run(Pipeline pipeline, Path folder) {
        Simulator simulator = new Simulator();
        LiveRun run = new LiveRun(simulator, simulator.plan(pipeline, folder), folder);
        endpoints
                .keySet()
                .forEach(source -> examples.put(source, run.eventsOf(source).example()));
        Plan plan = run.plan();
        try (LiveSinks sinks =
                        new LiveSinks(plan, Sinks.DISCARD, KafkaSinkType.topicsOf(plan, folder), System.getenv());
                Job job = new JobSetup(plan).writingTo(sinks).start()) {
            run.drive(job, intake, sinks, deck::record, () -> {});
            List<Message> written = new ArrayList<>();
            Texts texts = Texts.of(Session.class);
            if (sinks.isPublished()) {
                sinks.filesWritten()
                        .forEach((file, rows) ->
                                written.add(texts.message("wrote", rows, String.valueOf(file.getFileName()))));
                sinks.topicsWritten().forEach((topic, rows) -> written.add(texts.message("wrote.topic", rows, topic)));
            }
            return written;
        }
    }
}
