package org.tideline.cli;

import java.util.concurrent.Callable;
import org.tideline.engine.checkpoint.RecoverableRun;
import org.tideline.engine.plan.Plan;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tideline run}. */
@Command(name = "run", resourceBundle = "org.tideline.cli.messages", sortOptions = false, abbreviateSynopsis = true)
final class RunCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Delivery delivery;

    @Option(names = "--json")
    boolean json;

    @Mixin
    PipelineArguments arguments;

    @Mixin
    RecoveryOptions recovery = new RecoveryOptions();

    @Mixin
    FlinkOptions flink = new FlinkOptions();

    @Mixin
    LiveOptions live = new LiveOptions();

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
        arguments = new PipelineArguments(terminal);
        delivery = new Delivery(terminal);
    }

    @Override
    public Integer call() {
        if (flink.isWanted()) {
            recovery.refuseOnFlink();
            return arguments.withPlanToRun(plan -> FlinkDelivery.run(
                    plan, live.linksOnFlink(plan, arguments, flink.cluster != null), json, terminal, flink.cluster));
        }
        return arguments.withPlanToRun(plan -> {
            if (live.applyTo(plan, arguments.simulator().catalogue())) {
                new LiveDelivery(terminal, plan, arguments, live, json).run(recovery);
            } else if (recovery.isWanted(plan.settings())) {
                runRecoverably(plan);
            } else {
                delivery.run(plan, json);
            }
            return ExitStatus.DONE;
        });
    }

    private void runRecoverably(Plan plan) {
        CheckpointReport checkpoints = new CheckpointReport(terminal::tell, plan.settings());
        try (RecoverableRun run = recovery.start(plan, checkpoints, null)) {
            boolean ended;
            try (Progress progress = new Progress(terminal)) {
                ended = recovery.drive(run, progress, checkpoints);
            }
            if (ended) {
                delivery.deliver(plan, json, sinks -> {
                    run.deliverTo(sinks);
                    return run.job().summary();
                });
                run.finish();
            }
            checkpoints.summarise();
        }
    }
}
