// The socket to the GM's computer. It comes back by itself, and is then sent the whole page again.

const LINK_CLOSED = 4000;
const PING_MS = 8000;
const ANSWER_MS = 4000; // without any message for this long, the socket is taken to be dead
const LONGEST_RETRY_MS = 4000;

/** Read a value that outlasts a reload. A browser may refuse to keep any. */
export function remembered(name, fresh) {
  try {
    if (fresh !== undefined) localStorage.setItem(name, fresh);
    return localStorage.getItem(name);
  } catch {
    return fresh;
  }
}

function browserToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return remembered("browser") ?? remembered("browser", token);
}

/** Connect, and return a function that sends. `onState` hears "open", "lost" or "closed". */
export function connect(onMessage, onState) {
  const browser = browserToken();
  let socket = null;
  let timer = 0;
  let failures = 0;

  function after(milliseconds, action) {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  }

  function drop() {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function open() {
    drop();
    const address = new URL("socket", location.href);
    address.protocol = location.protocol.replace("http", "ws");
    socket = new WebSocket(address);
    socket.onopen = () => send({ type: "hello", browser });
    socket.onclose = (event) => (event.code === LINK_CLOSED ? end() : lose());
    socket.onmessage = (event) => {
      failures = 0;
      after(PING_MS, () => send({ type: "ping" }));
      onState("open");
      onMessage(JSON.parse(event.data));
    };
    after(ANSWER_MS, lose);
  }

  function lose() {
    drop();
    onState("lost");
    after(Math.min(250 * 2 ** failures++, LONGEST_RETRY_MS), open);
  }

  function end() {
    drop();
    clearTimeout(timer);
    onState("closed");
  }

  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    after(ANSWER_MS, lose);
    return true;
  }

  // A phone that sleeps loses its socket without saying so.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("pageshow", (event) => event.persisted && open());
  addEventListener("online", open);
  open();
  return send;
}
