// What stands around the screens: the language, the colours, the tabs and the notices.
import { one } from "../../zodiac_ref/display/handbook/finder.js";
import { remembered } from "./device";

const DUSK = 19;
const DAWN = 6;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

let theme = remembered("theme") ?? "auto";
systemIsDark.onchange = () => paint();

/** The frame of the other language waits in a template. */
export function speak(lang: string): void {
  const root = document.documentElement;
  const other = one(document, "#other-language") as HTMLTemplateElement;
  const frame = other.content.firstElementChild as HTMLElement;
  if (lang !== frame.lang) return;
  const shown = one(document, "#frame");
  shown.replaceWith(frame);
  other.content.append(shown);
  root.lang = frame.lang;
  root.dir = frame.dir;
  document.title = frame.dataset.title ?? "";
  remembered("lang", lang);
}

export function paint(chosen?: string): void {
  if (chosen) remembered("theme", chosen);
  theme = chosen ?? theme;
  const hour = new Date().getHours();
  const isNight = hour >= DUSK || hour < DAWN || document.querySelector("#screen [data-night]") !== null;
  const isDark = theme === "auto" ? isNight || systemIsDark.matches : theme === "dark";
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  one(document, "meta[name=theme-color]").setAttribute("content", getComputedStyle(document.body).backgroundColor);
  for (const button of document.querySelectorAll<HTMLButtonElement>("[data-page=theme]")) {
    button.ariaPressed = String(button.value === theme);
  }
}

export function markTab(route: string, tab: string): void {
  Object.assign(document.body.dataset, { route, tab });
  for (const link of document.querySelectorAll<HTMLElement>("#tabs a")) {
    link.ariaCurrent = link.dataset.route === tab ? "page" : null;
  }
}

export function notify(names: Set<string>): void {
  for (const notice of document.querySelectorAll<HTMLElement>("[data-notice]")) {
    notice.hidden = !names.has(notice.dataset.notice ?? "");
  }
}
