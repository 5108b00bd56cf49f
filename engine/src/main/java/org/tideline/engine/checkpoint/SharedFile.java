package org.tideline.engine.checkpoint;

import java.nio.file.Path;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/**
 * A file of RocksDB's that one or more checkpoints refer to.
 *
 * @param name what RocksDB calls it
 * @param checkpoint the number of the one that copied it
 */
record SharedFile(String name, long checkpoint, long bytes, long checksum) {
    private static final String PREFIX = "shared-";
    private static final String SUFFIX = ".tideline";
    static final String GLOB = PREFIX + "*" + SUFFIX;

    static SharedFile read(StateInput in) {
        String name = in.readString();
        if (!name.matches("\\w[\\w.-]*")) {
            throw new IllegalArgumentException("Not a plain file name: " + name);
        }
        return new SharedFile(name, in.readLong(), in.readLong(), in.readLong());
    }

    static Path pathIn(Path folder, String name, long checkpoint) {
        return folder.resolve(PREFIX + checkpoint + "-" + name + SUFFIX);
    }

    Path pathIn(Path folder) {
        return pathIn(folder, name, checkpoint);
    }

    void write(StateOutput out) {
        out.writeString(name);
        out.writeLong(checkpoint);
        out.writeLong(bytes);
        out.writeLong(checksum);
    }
}
