// The WebSocket. Its messages wait here until the client asks for them.
import { append, bytesAt, putText, textAt } from "./program.js";

/** @import { Pointer } from "./program.js" */

/** WireState, of net/wire.h. */
const Wire = Object.freeze({ CLOSED: 0, OPENING: 1, OPEN: 2 });

/** @type {WebSocket | undefined} */
let socket;
/** @type {ArrayBuffer[]} */
let inbox = [];
/** @type {number} */
let state = Wire.CLOSED;
/** Why it closed, or would have if it did now. A browser keeps the true cause from pages. */
let reason = "";
let listener = { opened() {}, heard() {} };

/** @param {typeof listener} callbacks */
export function listen(callbacks) {
  listener = callbacks;
}

function close() {
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = undefined;
  inbox = [];
  state = Wire.CLOSED;
}

/** @param {string} url */
function open(url) {
  socket = new WebSocket(url);
  socket.binaryType = "arraybuffer";
  state = Wire.OPENING;
  reason =
    new URL(url).host === location.host
      ? "it does not answer"
      : `it does not answer, or it was not started with --allow-origin ${location.origin}`;

  socket.onopen = () => {
    state = Wire.OPEN;
    reason = "the connection was closed";
    listener.opened();
  };
  socket.onmessage = ({ data }) => {
    inbox.push(data);
    listener.heard();
  };
  socket.onclose = () => (state = Wire.CLOSED);
}

export const imports = {
  /** @param {Pointer} url */
  open_socket(url) {
    close();
    try {
      open(textAt(url));
    } catch (error) {
      reason =
        error instanceof DOMException && error.name === "SecurityError"
          ? "an https page can only join an https server; open the server's own link instead"
          : "the browser does not take that address";
    }
  },

  close_socket: close,

  /** @param {Pointer} text @param {number} size */
  socket_state(text, size) {
    putText(text, size, reason);
    return state;
  },

  /** @param {Pointer} buffer */
  receive(buffer) {
    const message = inbox.shift();
    if (message) {
      append(buffer, new Uint8Array(message));
    }
    return message !== undefined;
  },

  /** @param {Pointer} message @param {number} size */
  send(message, size) {
    if (socket?.readyState === WebSocket.OPEN) {
      socket.send(bytesAt(message, size));
    }
  },
};
