// An X display and a home folder of a browser's own, so that it keeps the keyboard and stores nothing.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { atEnd } from "../endings.mjs";
import { scratchFolder } from "../hosts.mjs";

const SCREEN = "1600x1200x24";

/** Starts a program that ends with the test, together with all that it has started. */
function startGroup(test, program, args, options) {
  const child = spawn(program, args, { ...options, detached: true });
  const exited = once(child, "exit");
  const stop = () => {
    try {
      process.kill(-child.pid, program === "Xvfb" ? "SIGTERM" : "SIGKILL");
    } catch {
      // They have all ended.
    }
  };
  process.once("exit", stop);
  atEnd(test, () => (process.off("exit", stop), stop(), exited));
  return child;
}

// Groups of their own do not hear a Ctrl-C, so they are stopped on the way out.
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => process.exit(1));
}

export async function openDesktop(test) {
  const home = await scratchFolder(test);
  const flags = ["-displayfd", "1", "-screen", "0", SCREEN, "-nolisten", "tcp", "-noreset"];
  const server = startGroup(test, "Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    TMPDIR: home,
    LANG: "C.UTF-8",
    DISPLAY: `:${String(number).trim()}`,
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
  };

  const desktop = {
    home,
    /** All that its programs have printed. */
    log: "",
    start(program, args, variables) {
      const stdio = ["ignore", "pipe", "pipe"];
      const child = startGroup(test, program, args, { env: { ...env, ...variables }, stdio });
      for (const stream of [child.stdout, child.stderr]) {
        stream.on("data", (text) => (desktop.log += text));
      }
    },
  };
  return desktop;
}
