/** The WebSocket to a race room. The controller says when to open it, and what to send. */
import type { SocketNews, SocketRequest } from "./generated/types";

let socket: WebSocket | undefined;

/** A server that has rooms says so in the page that it serves. */
export function servedFrom(): string | undefined {
  return document.documentElement.dataset.races === "yes" ? new URL(".", location.href).href : undefined;
}

export function operateSocket(request: SocketRequest, tell: (news: SocketNews) => void): void {
  if (request !== "close" && "send" in request) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(request.send);
    return;
  }
  socket?.close();
  const opened = request === "close" ? undefined : new WebSocket(request.open);
  socket = opened;
  const pass = (news: SocketNews): void => void (socket === opened && tell(news));
  opened?.addEventListener("open", () => pass("opened"));
  opened?.addEventListener("message", ({ data }) => pass({ received: String(data) }));
  opened?.addEventListener("close", () => pass({ closed: "" }));
}
