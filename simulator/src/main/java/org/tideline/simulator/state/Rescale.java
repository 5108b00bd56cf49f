package org.tideline.simulator.state;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.checkpoint.CheckpointListener;
import org.tideline.engine.checkpoint.Checkpointing;
import org.tideline.engine.checkpoint.RecoverableRun;
import org.tideline.engine.checkpoint.ResumeRefused;
import org.tideline.engine.files.ScratchFolder;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.columns.Column;

/**
 * A job that was stopped, and restored from its last checkpoint with other key groups or subtasks.
 *
 * @param checkpoint the one that was restored; 0 if none was
 * @param keysByGroup the keys that the restored job holds in each key group, counted in each node
 * @param refusal why nothing was restored, or null
 */
public record Rescale(
        KeyGroups before,
        KeyGroups after,
        long checkpoint,
        List<Long> keysByGroup,
        long movedBytes,
        @Nullable Message refusal) {
    private static final Texts TEXTS = Texts.of(Rescale.class);

    /** Stops at the last barrier up to this step, or else at the first. Interrupting the thread cancels it. */
    public static Rescale of(Recording recording, int step, KeyGroups wanted, Function<Pipeline, Plan> planner) {
        Plan plan = recording.plan();
        KeyGroups before = plan.settings().keyGroups();
        Plan rescaled = planner.apply(applied(wanted, plan.pipeline()));
        Optional<Problem> problem = rescaled.problems().stream()
                .filter(each -> each.node() == null && each.property() != null)
                .findFirst();
        Column barriers = recording.steps().barriers();
        if (problem.isPresent() || barriers.size() == 0) {
            return refused(before, wanted, problem.map(Problem::located).orElse(TEXTS.message("rescale.noCheckpoint")));
        }
        try (ScratchFolder folder = new ScratchFolder()) {
            Path checkpoints = folder.path().resolve("checkpoints");
            try (RecoverableRun run = new RecoverableRun(
                    new JobSetup(plan), new Checkpointing(checkpoints, false, null), new CheckpointListener() {})) {
                Replay.take(barriers.getInt(Math.max(1, barriers.countUpTo(step)) - 1) + 1, run.job());
            }
            return restore(rescaled, checkpoints, before);
        } catch (ResumeRefused e) {
            return refused(before, wanted, e.reason());
        }
    }

    /** The pipeline with these settings. */
    public static Pipeline applied(KeyGroups groups, Pipeline pipeline) {
        return pipeline.withSetting(Settings.PARALLELISM.path(), (long) groups.subtasks())
                .withSetting(Settings.MAX_PARALLELISM.path(), (long) groups.count());
    }

    public boolean moves(int group) {
        return refusal == null && before.subtaskOf(group) != after.subtaskOf(group);
    }

    public long movedGroups() {
        return IntStream.range(0, keysByGroup.size()).filter(this::moves).count();
    }

    public long keys() {
        return keysByGroup.stream().mapToLong(Long::longValue).sum();
    }

    public long movedKeys() {
        return IntStream.range(0, keysByGroup.size())
                .filter(this::moves)
                .mapToLong(keysByGroup::get)
                .sum();
    }

    private static Rescale restore(Plan rescaled, Path checkpoints, KeyGroups before) {
        KeyGroups after = rescaled.settings().keyGroups();
        Recoveries heard = new Recoveries();
        try (RecoverableRun run =
                new RecoverableRun(new JobSetup(rescaled), new Checkpointing(checkpoints, true, null), heard)) {
            if (heard.last().checkpoint() == 0) {
                return refused(before, after, TEXTS.message("rescale.noCheckpoint"));
            }
            long[] keys = new long[after.count()];
            long movedBytes = 0;
            for (PlannedNode node : rescaled.nodes()) {
                for (Inventory.KeyState key : Inventory.of(run.job(), node.id()).keys()) {
                    keys[key.group()]++;
                    movedBytes += key.subtask() == before.subtaskOf(key.group())
                            ? 0
                            : key.size().serialisedBytes();
                }
            }
            return new Rescale(
                    heard.last().before(),
                    after,
                    heard.last().checkpoint(),
                    LongStream.of(keys).boxed().toList(),
                    movedBytes,
                    null);
        }
    }

    private static Rescale refused(KeyGroups before, KeyGroups after, Message reason) {
        return new Rescale(before, after, 0, List.of(), 0, reason);
    }
}
