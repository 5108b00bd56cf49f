package org.tideline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;

/** A server on loopback that one source connects to. */
final class LineServer implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private Socket client;

    LineServer() throws IOException {
        server.setSoTimeout(90_000);
    }

    int port() {
        return server.getLocalPort();
    }

    String source(String id, String properties) {
        return "{'id': '%s', 'type': 'socket-source', 'host': '127.0.0.1', 'port': %d, %s}"
                .formatted(id, port(), properties);
    }

    /** Waits for the source if need be. In this text ' stands for ". */
    void send(String text) throws IOException {
        send(text.replace('\'', '"').getBytes(UTF_8));
    }

    void send(byte[] bytes) throws IOException {
        client = client == null ? server.accept() : client;
        client.getOutputStream().write(bytes);
    }

    void hangUp() throws IOException {
        client.close();
        client = null;
    }

    void reset() throws IOException {
        client.setSoLinger(true, 0);
        hangUp();
    }

    boolean wasCalled() throws IOException {
        server.setSoTimeout(1);
        try {
            server.accept().close();
            return true;
        } catch (SocketTimeoutException nobody) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        try (server) {
            if (client != null) {
                client.close();
            }
        }
    }
}
