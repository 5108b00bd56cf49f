package org.tideline.simulator.sink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WriteBehindTest {
    @Test
    void allThatWasWrittenArrivesInOrder() throws IOException {
        byte[] bytes = new byte[1_500_000];
        Random random = new Random(1);
        random.nextBytes(bytes);
        ByteArrayOutputStream arrived = new ByteArrayOutputStream();
        try (WriteBehind out = new WriteBehind(arrived)) {
            for (int at = 0, count; at < bytes.length; at += count) {
                count = Math.min(bytes.length - at, random.nextInt(400_000));
                out.write(bytes, at, count);
            }
            out.flush();
        }
        assertThat(arrived.toByteArray()).isEqualTo(bytes);
    }

    @Test
    void aWriteThatFailedBehindFailsTheFlush() throws IOException {
        OutputStream fullOnce = new OutputStream() {
            private boolean failed;

            @Override
            public void write(int single) throws IOException {
                if (!failed) {
                    failed = true;
                    throw new IOException("No space left on device");
                }
            }
        };
        try (WriteBehind out = new WriteBehind(fullOnce)) {
            out.write(new byte[300_000]);
            assertThatIOException().isThrownBy(out::flush).withMessage("No space left on device");
        }
    }
}
