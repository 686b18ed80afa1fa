import type { Server, ServerResponse } from "node:http";
import { Server as SocketServer } from "node:net";
import type { Socket } from "node:net";

/**
 * Gives the function that closes a server: a connection whose request has arrived whole gets all of its reply, and any
 * other is dropped. Node's own `close` cuts short a reply that is still being read, and waits for ever on a connection
 * that sends nothing, such as the spare one that a browser opens.
 */
export function closerOf(server: Server): () => Promise<void> {
  const latestReplies = new Map<Socket, ServerResponse | undefined>();
  server.on("connection", (socket: Socket) => {
    latestReplies.set(socket, undefined);
    socket.once("close", () => latestReplies.delete(socket));
  });
  server.on("request", ({ socket }, reply) => latestReplies.set(socket, reply));
  return async () => {
    const closed = new Promise((resolve) => SocketServer.prototype.close.call(server, resolve));
    for (const [socket, reply] of latestReplies) {
      if (reply?.req.complete && !reply.writableFinished) reply.once("finish", () => socket.destroySoon());
      else socket.destroy();
    }
    await closed;
    // Stops the timer that checks the connections.
    server.close();
  };
}
