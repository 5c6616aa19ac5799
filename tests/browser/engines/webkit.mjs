// WebKitGTK's MiniBrowser, through its WebDriver. It has Safari's engines for pages and scripts.
import { until } from "../visitor.mjs";

/** The proxy holds its port on 127.0.0.1, so nothing else is given that port here. */
const DRIVER_HOST = "127.0.0.2";

const COMMANDS = {
  navigate: ["POST", "url"],
  refresh: ["POST", "refresh"],
  execute: ["POST", "execute/sync"],
  act: ["POST", "actions"],
  resize: ["POST", "window/rect"],
  screenshot: ["GET", "screenshot"],
};

/** Gives a function that sends one of COMMANDS. This browser makes no requests of its own. */
export async function launchWebKit(_test, desktop, proxyPort) {
  async function send(method, path, parameters) {
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://${DRIVER_HOST}:${proxyPort}/${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${path}: ${value.error}: ${value.message}\n${desktop.log}`);
    }
    return value;
  }

  desktop.start("WebKitWebDriver", [`--host=${DRIVER_HOST}`, `--port=${proxyPort}`]);
  await until(
    () => `WebKitWebDriver to start: ${desktop.log}`,
    () => send("GET", "status").catch(() => false),
  );
  const { sessionId } = await send("POST", "session", { capabilities: {} });
  return (command, parameters = {}) => {
    const [method, path] = COMMANDS[command];
    return send(method, `session/${sessionId}/${path}`, parameters);
  };
}
