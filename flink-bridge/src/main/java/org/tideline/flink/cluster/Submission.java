package org.tideline.flink.cluster;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.client.JobCancellationException;
import org.apache.flink.util.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.flink.job.FlinkJob;
import org.tideline.flink.node.NodeFailure;
import org.tideline.simulator.flink.Reply;

/** Runs one tape on a cluster. */
public final class Submission {
    private static final Texts TEXTS = Texts.of(Submission.class);
    private static final long SECONDS_TO_CANCEL = 10;
    private static final int LONGEST_CAUSE = 400;

    private final Cluster cluster;
    private volatile @Nullable JobClient job;

    public Submission(Cluster cluster) {
        this.cluster = cluster;
    }

    /** Passes on each {@link Reply}'s bytes. The last says that the job finished, or why it did not. */
    public void run(Path tape, Consumer<byte[]> replies) {
        Consumer<Reply> tell = reply -> replies.accept(reply.toBytes());
        Reply last = new Reply.Finished();
        try {
            FlinkJob translated = FlinkJob.of(tape, cluster.spreadsJobs(), tell);
            JobClient submitted = submit(translated, tell);
            translated.replies().setJobClient(submitted);
            translated.replies().forEachRemaining(replies);
            // The replies also just end if the job is cancelled.
            submitted.getJobExecutionResult().get();
        } catch (Exception e) {
            if (System.getenv("TIDELINE_DEBUG") != null) {
                tell.accept(new Reply.Notice(ExceptionUtils.stringifyException(e)));
            }
            last = new Reply.Failed(describe(e));
            cancel();
        }
        job = null;
        tell.accept(last);
    }

    /** Stops the job, if one is running. Any thread may call this. */
    public synchronized void cancel() {
        JobClient running = job;
        if (running != null) {
            running.cancel()
                    .orTimeout(SECONDS_TO_CANCEL, TimeUnit.SECONDS)
                    .exceptionally(overAlready -> null)
                    .join();
        }
    }

    /** Whoever cancels meanwhile waits for this, so that no job is left behind on a cluster. */
    private synchronized JobClient submit(FlinkJob translated, Consumer<Reply> tell) throws Exception {
        job = cluster.submit(translated.graph(), tell);
        return job;
    }

    /** The innermost cause, in one short line. */
    static String causeOf(Throwable failure) {
        Throwable root =
                requireNonNullElse(org.apache.commons.lang3.exception.ExceptionUtils.getRootCause(failure), failure);
        String words = requireNonNullElse(root.getMessage(), root.getClass().getSimpleName())
                .lines()
                .findFirst()
                .orElse("");
        return StringUtils.abbreviate(words.replaceFirst("^(\\w+\\.)+[\\w$]+: ", ""), LONGEST_CAUSE);
    }

    private static String describe(Exception failure) {
        if (failure instanceof TidelineException known) {
            return known.getMessage();
        }
        if (ExceptionUtils.findThrowable(failure, JobCancellationException.class)
                .isPresent()) {
            return TEXTS.text("job.cancelled");
        }
        return ExceptionUtils.findSerializedThrowable(failure, NodeFailure.class, Submission.class.getClassLoader())
                .map(NodeFailure::getMessage)
                .orElseGet(() -> TEXTS.text("job.failed", causeOf(failure)));
    }
}
