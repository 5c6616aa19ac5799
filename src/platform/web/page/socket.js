// The WebSocket. Its messages wait here until the client asks for them.
import { append, bytesAt, putText, textAt } from "./program.js";

/** @import { Pointer } from "./program.js" */

/** WireState, of net/wire.h. */
const Wire = Object.freeze({ CLOSED: 0, OPENING: 1, OPEN: 2 });
/** SocketFailure, of platform/web/socket.c. */
const Failure = Object.freeze({
  NOT_ACCEPTED: 0,
  CLOSED: 1,
  OTHER_ORIGIN: 2,
  ONLY_PAGES: 3,
  INSECURE: 4,
  BAD_ADDRESS: 5,
  NO_NETWORK: 6,
});

/** @type {WebSocket | undefined} */
let socket;
/** @type {ArrayBuffer[]} */
let inbox = [];
/** @type {number} */
let state = Wire.CLOSED;
/** @type {number} Why it closed, unless `httpStatus` says why. */
let reason = Failure.NOT_ACCEPTED;
/** What a plain request got after the socket had failed to open; 0 for none. */
let httpStatus = 0;
let listener = { opened() {}, received() {} };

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
  httpStatus = 0;
  state = Wire.CLOSED;
}

/**
 * A browser keeps from pages why a WebSocket failed to open, so this asks again by plain HTTP. Only
 * the page's own host lets it read the answer.
 * @param {string} url
 */
async function diagnose(url) {
  if (!navigator.onLine) {
    return { reason: Failure.NO_NETWORK, httpStatus: 0 };
  }
  if (new URL(url).host !== location.host) {
    return { reason: Failure.OTHER_ORIGIN, httpStatus: 0 };
  }

  const options = /** @type {const} */ ({ method: "HEAD", cache: "no-store" });
  const response = await fetch(url.replace(/^ws/, "http"), options).catch(() => undefined);
  if (response?.ok) {
    return { reason: Failure.ONLY_PAGES, httpStatus: 0 };
  }
  return { reason: Failure.NOT_ACCEPTED, httpStatus: response?.status ?? 0 };
}

/** @param {string} url */
function open(url) {
  const attempt = new WebSocket(url);
  socket = attempt;
  socket.binaryType = "arraybuffer";
  state = Wire.OPENING;

  socket.onopen = () => {
    state = Wire.OPEN;
    reason = Failure.CLOSED;
    listener.opened();
  };
  socket.onmessage = ({ data }) => {
    inbox.push(data);
    listener.received();
  };
  socket.onclose = async () => {
    const failure = state === Wire.OPEN ? { reason, httpStatus } : await diagnose(url);
    if (socket === attempt) {
      ({ reason, httpStatus } = failure);
      state = Wire.CLOSED;
    }
  };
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
          ? Failure.INSECURE
          : Failure.BAD_ADDRESS;
    }
  },

  close_socket: close,

  socket_state: () => state,

  socket_failure: () => reason,

  /** @param {Pointer} text @param {number} size */
  socket_origin(text, size) {
    putText(text, size, location.origin);
  },

  socket_http_status: () => httpStatus,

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
