package org.tideline.simulator.socket;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.tideline.engine.source.Arrival;
import org.tideline.engine.source.Place;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.live.Endpoint;
import org.tideline.simulator.live.LineCutter;
import org.tideline.simulator.live.Receiver;
import org.tideline.simulator.live.Status;
import org.tideline.simulator.tape.Entry;

/** A server that sends lines of UTF-8. When it closes the connection, the input has ended. */
record Server(String host, int port) implements Endpoint {
    private static final Texts TEXTS = Texts.of(Server.class);
    private static final int PATIENCE_SECONDS = 10;

    @Override
    public String name() {
        return host + ":" + port;
    }

    @Override
    public Message origin() {
        return TEXTS.message("origin", name());
    }

    @Override
    public void read(Map<Integer, Place> after, Receiver receiver) throws InterruptedException {
        // A channel, since the reads of a plain socket cannot be interrupted.
        try (SocketChannel channel = SocketChannel.open()) {
            connect(channel.socket());
            receiver.report(Status.reading(TEXTS.message(after.isEmpty() ? "connected" : "connectedAgain", name())));
            receiver.receive(List.of(new Entry.Mark(Arrival.Sign.OPENED, 0, 1)));
            new LineCutter(Channels.newInputStream(channel), StandardCharsets.UTF_8).readInto(receiver, origin());
        } catch (IOException e) {
            throw new DataException(TEXTS.message("broken", name(), String.valueOf(e.getMessage())), e);
        }
    }

    private void connect(Socket socket) {
        try {
            socket.setKeepAlive(true);
            socket.connect(new InetSocketAddress(host, port), PATIENCE_SECONDS * 1000);
        } catch (UnknownHostException e) {
            throw new DataException(TEXTS.message("unknownHost", host), e);
        } catch (IOException e) {
            throw new DataException(TEXTS.message("unreachable", name(), String.valueOf(e.getMessage()), port), e);
        }
    }
}
