package org.tideline.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.flink.Bridge;
import org.tideline.simulator.flink.BridgeProcess;
import org.tideline.simulator.flink.Caveat;
import org.tideline.simulator.flink.ClusterAddress;
import org.tideline.simulator.flink.FlinkRun;
import org.tideline.simulator.flink.FlinkWatcher;
import org.tideline.simulator.flink.Links;
import org.tideline.simulator.verify.Verification;

/** Has Flink run a plan, and tells how it gets on. */
final class FlinkDelivery implements FlinkWatcher, AutoCloseable {
    private static final Texts TEXTS = Texts.of(FlinkDelivery.class);
    private static final int TENTHS = 10;

    private final Terminal terminal;
    private final Bridge bridge;
    private final boolean onCluster;
    private final Progress progress;
    private final long startNanos = System.nanoTime();
    private int tenthsTold;

    FlinkDelivery(Terminal terminal, @Nullable String cluster) {
        this.terminal = terminal;
        bridge = new BridgeProcess(
                cluster == null ? null : Refusal.reading(() -> ClusterAddress.parse(cluster)), terminal::tell);
        onCluster = cluster != null;
        progress = new Progress(terminal);
    }

    static int run(Plan plan, Links links, boolean json, Terminal terminal, @Nullable String cluster) {
        try (FlinkDelivery flink = new FlinkDelivery(terminal, cluster)) {
            flink.summarise(
                    new Delivery(terminal)
                            .write(plan, json, sinks -> FlinkRun.of(plan, links, flink.bridge, sinks, flink)),
                    links);
        }
        return ExitStatus.DONE;
    }

    Verification verify(Plan plan) {
        return Verification.of(plan, bridge, this);
    }

    @Override
    public void onNotice(Message notice) {
        terminal.tell(notice);
    }

    /** A job on a cluster is often watched through a log, where no bar is drawn. */
    @Override
    public void onProgress(double share) {
        if (!onCluster) {
            progress.update(share);
        } else if ((int) (share * TENTHS) > tenthsTold) {
            tenthsTold = (int) (share * TENTHS);
            terminal.tell(TEXTS.message("flink.progress", share));
        }
        if (share == 1) {
            progress.close();
        }
    }

    @Override
    public void close() {
        progress.close();
    }

    private void summarise(FlinkRun run, Links links) {
        run.caveats().values().stream()
                .flatMap(List::stream)
                .filter(caveat -> caveat.reach() == Caveat.Reach.ALL)
                .distinct()
                .forEach(caveat -> terminal.tell(TEXTS.message("flink.warning", caveat.reason())));
        terminal.tell(TEXTS.message(
                links.readings().isEmpty() ? "flink.summary" : "flink.summary.linked",
                run.events(),
                (System.nanoTime() - startNanos) / 1e9));
    }
}
