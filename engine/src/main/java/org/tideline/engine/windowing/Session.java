package org.tideline.engine.windowing;

import java.util.List;
import org.tideline.engine.data.Row;
import org.tideline.engine.state.Codec;
import org.tideline.engine.time.Times;
import org.tideline.engine.time.Window;

/** One session of one key. */
final class Session<C> {
    /** The time of the row that opened it. It stays inside as the session grows, so its timers find it by this. */
    final long anchor;

    final C contents;
    long start;
    long end;

    /** When its one timer rings: at or before its end or clearing, as it is not moved for each row. */
    long timerTime = Times.NEVER;

    boolean ended;
    boolean firesEarly;
    List<Row> standingResults = List.of();

    Session(long anchor, long start, long end, C contents) {
        this.anchor = anchor;
        this.start = start;
        this.end = end;
        this.contents = contents;
    }

    Window window() {
        return new Window(start, end);
    }

    static <C> Codec<Session<C>> codec(Codec<C> contents, Codec<List<Row>> results) {
        return Codec.of(
                (session, out) -> {
                    out.writeLong(session.anchor);
                    out.writeLong(session.start);
                    out.writeLong(session.end);
                    contents.write(session.contents, out);
                    out.writeLong(session.timerTime);
                    out.writeBoolean(session.ended);
                    out.writeBoolean(session.firesEarly);
                    results.write(session.standingResults, out);
                },
                in -> {
                    Session<C> session = new Session<>(in.readLong(), in.readLong(), in.readLong(), contents.read(in));
                    session.timerTime = in.readLong();
                    session.ended = in.readBoolean();
                    session.firesEarly = in.readBoolean();
                    session.standingResults = results.read(in);
                    return session;
                },
                session -> WindowFields.show(session.window(), contents.show(session.contents)));
    }
}
