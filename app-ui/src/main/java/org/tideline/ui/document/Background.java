package org.tideline.ui.document;

import java.util.concurrent.ThreadFactory;

/** Threads for work that must stay off the UI thread. They never keep the program from ending. */
public final class Background {
    private Background() {}

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    public static void start(String name, Runnable work) {
        named(name).newThread(work).start();
    }
}
