// Joins the parts: a tap goes to the package, what it changed is stored, and only then is its screen drawn.
import { one } from "../../zodiac_ref/display/handbook/finder.js";
import { copy, download, fieldsOf, keepAwake, remembered } from "./device";
import { Engine } from "./engine";
import { markTab, notify, paint, speak } from "./frame";
import { Reference } from "./reference";
import { coverSecrets, draw } from "./screen";
import { Store } from "./store";
import { Timers } from "./timers";
import { Trail } from "./trail";

const LOOK_UP = "look";
const OPEN_GAME = "open-game"; // the file that names the game being played
const body = document.body;
// A file that a chat app opens has an address that may be another one next time.
const notices = new Set(/^(https?|file):$/.test(location.protocol) ? [] : ["unsure"]);

const timers = new Timers();
const trail = new Trail(remembered("tab") ?? LOOK_UP, show);
const store = new Store(() => refresh());
const files = store.claim().then(() => store.read());
const engine = new Engine(files, (share) => one(document, "progress").setAttribute("value", String(share)));
const reference = new Reference(
  (isSearching) => trail.go(isSearching ? `${LOOK_UP}/search` : LOOK_UP),
  (text) => (body.dataset.engine ? engine.call("search", { text }) : Promise.resolve([])),
);
let drawnRoute = "";
let askedRoute = "";
let isSending = false;
let pending = 0;
let turn: Promise<unknown> = Promise.resolve();

/** Shows where the trail now is. */
function show(): void {
  markTab(trail.route, trail.tab);
  notify(new Set([...notices, store.trouble]));
  remembered("tab", trail.tab);
  reference.showSheet(trail.sheet);
  if (trail.route !== `${LOOK_UP}/search`) reference.endSearch();
  const route = trail.tab === LOOK_UP ? LOOK_UP : trail.route;
  if (route === askedRoute) return;
  askedRoute = route;
  if (trail.tab === LOOK_UP || !body.dataset.engine) {
    // The first question can be typed while the engine starts.
    present(route, route === "ask" ? one(document, "#first-question").innerHTML : "");
  }
  busy(send());
}

function refresh(): void {
  askedRoute = "";
  show();
}

function present(key: string, html: string): void {
  const screen = draw(key, html);
  drawnRoute = trail.route;
  timers.follow(screen);
  keepAwake(trail.tab === "game" && !document.hidden);
  paint();
}

function send(action?: string, fields?: Record<string, string>): Promise<unknown> {
  const [route, lang] = [trail.route, document.documentElement.lang];
  const exchange = async () => {
    await engine.ready;
    const view = await engine.call("view", { route, lang, action, fields, locked: store.locked });
    await store.write(view.changes);
    notices.delete("fault");
    if (view.download) download(view.download);
    if (lang !== document.documentElement.lang) return;
    if (view.reference) {
      one(document, "#reference").innerHTML = view.reference;
      reference.adopt();
    }
    if (route !== trail.route || trail.tab === LOOK_UP || (store.locked && Object.keys(view.changes).length)) return;
    if (view.route !== route) await trail.go(view.route);
    askedRoute = view.route;
    markTab(trail.route, trail.tab);
    present(view.key, view.html);
  };
  turn = turn
    .then(exchange)
    .catch((error) => {
      notices.add(body.dataset.engine ? "fault" : "no-engine");
      console.error(error);
    })
    .then(() => notify(new Set([...notices, store.trouble])));
  return turn;
}

/** Marks the page as busy until the work is done. */
async function busy(work: Promise<unknown>): Promise<void> {
  pending++;
  body.ariaBusy = "true";
  await work.finally(() => {
    if (!--pending) body.ariaBusy = null;
  });
}

/** A tap on a screen that is about to be replaced is dropped. */
function submit(form: HTMLFormElement, action: string): void {
  if (isSending || drawnRoute !== trail.route) return;
  isSending = true;
  const sent = fieldsOf(form).then((fields) => send(action, fields));
  busy(sent).finally(() => {
    isSending = false;
  });
}

const go = (entry: string) => busy(trail.go(entry).then(show));

/** What a button with `data-page` does without the package. */
const pageActions: Record<string, (button: HTMLButtonElement) => unknown> = {
  back: () => history.back(),
  close: () => go(trail.route),
  theme: (button) => paint(button.value),
  "pause-timer": () => timers.toggle(),
  "restart-timer": () => timers.restart(),
  copy: (button) => button.classList.toggle("copied", copy(button.value)),
  "take-over": () => store.claim(true).then(() => location.reload()),
  dismiss: () => notices.delete("unsure") && show(),
  language(button) {
    speak(button.value);
    one(document, "#screen").replaceChildren();
    reference.adopt();
    refresh();
  },
};

document.addEventListener("click", (event) => {
  const target = event.target as Element;
  const control = target.closest<HTMLElement>("a[href], button");
  if (target.id === "sheet") go(trail.route);
  if (control instanceof HTMLAnchorElement) {
    event.preventDefault();
    const id = control.hash.slice(1);
    if (control.closest("#sections")) {
      reference.showSection(id);
      control.scrollIntoView({ inline: "center", block: "nearest" });
      go(LOOK_UP).then(() => scrollTo(0, 0));
    } else go(control.dataset.route ?? `#${id}`);
  } else if (control instanceof HTMLButtonElement) {
    // The second tap of a double tap would answer the next step unseen.
    if (event.detail > 1 && control.closest("[data-guarded]") && !control.dataset.page) event.preventDefault();
    else pageActions[control.dataset.page ?? ""]?.(control);
  }
});
document.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(event.target as HTMLFormElement, (event.submitter as HTMLButtonElement).value);
});
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.form && target.dataset.action) {
    submit(target.form, target.dataset.action);
  }
});
document.addEventListener("cancel", (event) => event.target instanceof HTMLDialogElement && history.back(), true);
document.addEventListener("visibilitychange", () => {
  keepAwake(trail.tab === "game" && !document.hidden);
  if (!document.hidden) return;
  // Whoever picks the phone up next has not asked to see a secret.
  coverSecrets();
  if (document.querySelector("#screen [data-secret]")) {
    present("", "");
    askedRoute = "";
    go(trail.tab);
  }
});

speak(remembered("lang") ?? "");
reference.adopt();
paint();
go(trail.tab);
files.then((stored) => {
  if (stored[OPEN_GAME] && !store.locked && scrollY === 0) trail.startAt("game");
  show();
});
engine.ready.then(
  () => Object.assign(body.dataset, { engine: "ready" }),
  () => undefined, // `send` reports it.
);
if (document.querySelector("link[rel=manifest]")) {
  navigator.serviceWorker?.register("service-worker.js");
  navigator.storage?.persist();
}
