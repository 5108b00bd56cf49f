package org.tideline.flink;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.tideline.engine.text.Message;
import org.tideline.simulator.flink.FlinkWatcher;

/** Keeps what a run on Flink tells. */
public class Notices implements FlinkWatcher {
    public final List<String> lines = new CopyOnWriteArrayList<>();
    public final List<Double> shares = new CopyOnWriteArrayList<>();

    @Override
    public void onNotice(Message notice) {
        lines.add(notice.text());
    }

    @Override
    public void onProgress(double share) {
        shares.add(share);
    }
}
