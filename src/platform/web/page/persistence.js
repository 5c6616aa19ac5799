// Asks the browser not to clear the site's data when the device runs short. Firefox puts that to the
// player, so it is asked once. The others decide alone and favour an installed app, so that asks again.

const ASKED = "bankshot/asked-to-persist";

const installed = matchMedia("(display-mode: standalone)");
let hasValuables = false;
/** Whether the page was installed when it last looked. @type {boolean | undefined} */
let lookedAs;

/** The player now has something to lose: a level, a record or the key to a nickname. */
export function noteValuable() {
  lookedAs = hasValuables ? lookedAs : undefined;
  hasValuables = true;
}

/** @param {"tab" | "app"} form */
async function ask(form) {
  const before = localStorage.getItem(ASKED);
  if (before === "tab" ? form === "app" : before === null && hasValuables) {
    localStorage.setItem(ASKED, form);
    await navigator.storage.persist();
  }
}

/** Call it on each frame outside a match, where a question disturbs nobody. */
export function askIfDue() {
  if ((hasValuables || installed.matches) && lookedAs !== installed.matches) {
    lookedAs = installed.matches;
    // Plain HTTP has no such request, and storage may be blocked.
    ask(lookedAs ? "app" : "tab").catch(() => {});
  }
}
