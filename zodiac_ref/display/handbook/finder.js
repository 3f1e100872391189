// The search box: shows the matching entries in place of the handbook, ranked, counted and marked.
import { Ranking } from "./ranking.js";

/** @param {ParentNode} root @param {string} selector */
export function one(root, selector) {
  const found = root.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`no ${selector}`);
  return found;
}

/** A copy that can stand on the same page as its original. @param {Element} element */
export function copyOf(element) {
  const copy = /** @type {HTMLElement} */ (element.cloneNode(true));
  for (const each of [copy, ...copy.querySelectorAll("[id]")]) each.removeAttribute("id");
  return copy;
}

export class Finder {
  /** @param {HTMLElement} root holds the box, the hits and the contents */
  constructor(root) {
    this.root = root;
    this.box = /** @type {HTMLInputElement} */ (one(root, "#filter"));
    this.items = [...root.querySelectorAll("#contents .item")];
    this.placeBefore = 0;
    /** @type {Ranking | undefined} */
    this.built = undefined;
    this.box.hidden = false;
    this.box.addEventListener("focus", () => this.ranking);
    this.box.addEventListener("keydown", (event) => event.key === "Enter" && this.box.blur());
    this.box.addEventListener("input", () => {
      if (!root.classList.contains("filtered")) this.placeBefore = scrollY;
      this.show();
      scrollTo(0, this.box.value.trim() ? 0 : this.placeBefore);
    });
  }

  /** Built at first use, so that it never delays the page. @returns {Ranking} */
  get ranking() {
    this.built ??= new Ranking(
      JSON.parse(one(document, "#lexicon").textContent),
      this.items.map((item) => ({
        id: item.id,
        title: item.querySelector("h3, h4")?.textContent ?? "",
        text: textNodes(item)
          .map((node) => node.data)
          .join(" "),
      })),
    );
    return this.built;
  }

  /** @param {string[]} first the ids of entries to put before the ranking's own */
  show(first = []) {
    const query = this.box.value.trimStart();
    const { places, marked } = query ? this.ranking.rank(query) : { places: [], marked: new Set() };
    const leading = first.map((id) => this.items.findIndex((item) => item.id === id));
    const hits = [...new Set([...leading, ...places])].flatMap((place) => this.items[place] ?? []);
    const count = one(this.root, "#count");
    const said = count.dataset[["none", "one"][hits.length] ?? "many"] ?? "";
    const number = hits.length.toLocaleString(document.documentElement.lang);
    count.textContent = query && said.replace("{count}", number).replace("{words}", () => query);
    one(this.root, "#hits").replaceChildren(...hits.map((item) => this.withMarks(item, marked)));
    this.root.classList.toggle("filtered", query !== "");
  }

  /** @param {Element} item @param {Set<string>} terms */
  withMarks(item, terms) {
    const copy = copyOf(item);
    copy.dataset.id = item.id;
    for (const node of textNodes(copy)) {
      const words = this.ranking.words(node.data).filter((word) => word.terms.some((term) => terms.has(term)));
      for (const { start, end } of words.reverse()) {
        node.splitText(end);
        const word = node.splitText(start);
        const mark = document.createElement("mark");
        word.replaceWith(mark);
        mark.append(word);
      }
    }
    const example = copy.querySelector("details");
    if (example && copy.querySelector("mark")?.closest("details")) example.open = true;
    return copy;
  }

  /** A link leaves the hits for its place in the handbook, and Back returns to them as they were. */
  keepInHistory() {
    document.addEventListener("click", (event) => {
      if (!(event.target instanceof Element && event.target.closest("a"))) return;
      history.replaceState({ words: this.box.value, top: scrollY }, "");
      this.box.value = "";
      this.show();
    });
    addEventListener("popstate", ({ state }) => {
      this.box.value = state?.words ?? "";
      this.show();
      if (state?.words) scrollTo(0, state.top);
    });
  }
}

/** @param {Element} element */
function textNodes(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
  return nodes;
}
