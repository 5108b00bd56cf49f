package org.tideline.simulator.run;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.tideline.engine.plan.InvalidPipelineException;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.LiveDrive;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.live.Endpoint;
import org.tideline.simulator.live.Endpoints;
import org.tideline.simulator.live.Intake;
import org.tideline.simulator.live.LiveEvents;
import org.tideline.simulator.tape.Conveyor;
import org.tideline.simulator.tape.Round;

/**
 * A run that connects to live sources or writes to topics. Nothing else in Tideline does either, apart from listening
 * with an {@link Intake}. It cannot start again as a file run can, so it reads its files through once before it begins.
 */
public final class LiveRun {
    private static final Texts TEXTS = Texts.of(LiveRun.class);
    private static final int STEPS_BETWEEN_LOOKS = 1 << 14;

    private final Map<String, Endpoint> endpoints;
    private final Map<String, Conveyor> conveyors = new HashMap<>();
    private final Plan plan;

    /**
     * Plans the run, and connects to nothing yet.
     *
     * @param simulator one that nobody else uses from now on
     * @param offline the pipeline's plan from that simulator
     */
    public LiveRun(Simulator simulator, Plan offline, Path folder) {
        endpoints = Endpoints.of(offline, simulator.catalogue(), folder);
        endpoints.keySet().forEach(source -> conveyors.put(source, new Conveyor()));
        simulator.tapes().set(conveyors);
        plan = simulator.run(offline.pipeline(), folder, planned -> {
            planned.requireValid().settleSources();
            return planned;
        });
        for (String source : endpoints.keySet()) {
            if (endpoints.size() > 1 && eventsOf(source).hasOwnArrivals()) {
                String property = SourceParameters.ARRIVAL_TIME.path();
                throw new InvalidPipelineException(
                        List.of(new Problem(source, property, TEXTS.message("arrivals.notAlone"), false)));
            }
        }
    }

    public Plan plan() {
        return plan;
    }

    /** By source, in file order. */
    public Map<String, Endpoint> endpoints() {
        return endpoints;
    }

    public LiveEvents eventsOf(String source) {
        return (LiveEvents)
                requireNonNull(plan.node(source).orElseThrow().blueprint().source());
    }

    /**
     * Connects, and runs a job of the {@link #plan} until its inputs end, the intake is stopped or a connection fails.
     * When it returns, all rows are delivered; ask the intake whether it failed.
     *
     * @param onRound is given each round before the job is
     * @param onPause is called whenever the job has dealt with what there is, to flush the screen
     * @return whether the job came to its end, and was not cut off
     */
    public boolean drive(
            Job job, Intake intake, LiveSinks sinks, Consumer<Map<String, Round>> onRound, Runnable onPause) {
        LiveDrive drive = new LiveDrive(job);
        conveyors.forEach((source, conveyor) -> conveyor.onNews(news -> intake.remark(source, news)));
        endpoints.forEach((source, endpoint) ->
                drive.placesRead(source).ifPresent(after -> intake.connect(source, endpoint, after)));
        boolean received = !intake.hasMore();
        LiveDrive.Pause pause;
        do {
            try {
                pause = drive.steps(STEPS_BETWEEN_LOOKS);
            } finally {
                // The rows before a failure count too.
                onPause.run();
                if (received) {
                    sinks.publish();
                }
            }
            if (pause == LiveDrive.Pause.WAITING) {
                Map<String, Round> rounds = intake.next();
                onRound.accept(rounds);
                rounds.forEach(
                        (source, round) -> requireNonNull(conveyors.get(source)).accept(round));
                received |= rounds.values().stream().anyMatch(Round::showsConnection);
            }
        } while (pause != LiveDrive.Pause.DONE && !(endpoints.isEmpty() && intake.isStopping()));
        sinks.confirm();
        return pause == LiveDrive.Pause.DONE && !drive.wasStopped();
    }
}
