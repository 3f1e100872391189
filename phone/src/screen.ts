// Puts the package's HTML on the page, keeping the user's place in it.
import { one } from "../../zodiac_ref/display/handbook/finder.js";

let shown = { key: "", html: "" };
let openNotes: string | undefined;

export function draw(key: string, html: string): HTMLElement {
  const screen = one(document, "#screen");
  // Drawing the same again would wipe what is being typed.
  if (html === shown.html && screen.firstChild) return screen;
  const pressed = document.activeElement instanceof HTMLButtonElement ? document.activeElement.value : "";
  const notes = screen.querySelector<HTMLDetailsElement>("[data-keep]");
  if (notes) openNotes = notes.open ? notes.dataset.keep : undefined;
  const isSame = key === shown.key;
  shown = { key, html };
  screen.innerHTML = html;
  for (const each of screen.querySelectorAll<HTMLDetailsElement>("[data-keep]")) {
    each.open = each.dataset.keep === openNotes;
  }
  if (!isSame || screen.querySelector("[role=alert]")) scrollTo(0, 0);
  const again = [...screen.querySelectorAll("button")].find((button) => isSame && button.value === pressed);
  const start = screen.querySelector<HTMLElement>("[data-focus]") ?? again ?? screen.querySelector("h1");
  start?.focus({ preventScroll: true });
  return screen;
}

export function coverSecrets(): void {
  openNotes = undefined;
  for (const notes of document.querySelectorAll<HTMLDetailsElement>("[data-keep]")) notes.open = false;
}
