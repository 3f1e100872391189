// Look up: the handbook, a section at a time, and any part of it as a sheet over another screen.
import { copyOf, Finder, one } from "../../zodiac_ref/display/handbook/finder.js";

const SHORTEST_QUESTION = 3; // words

export class Reference {
  private finder!: Finder;
  private section = "roles";
  private open?: string;
  private readonly places = new Map<string, number>();

  constructor(
    private readonly onSearch: (isSearching: boolean) => void,
    private readonly searchRules: (text: string) => Promise<string[]>,
  ) {}

  /** To be called whenever the handbook on the page is a new one. */
  adopt(): void {
    const finder = new Finder(one(document, "#reference"));
    this.finder = finder;
    this.showSection(this.section);
    finder.box.addEventListener("input", async () => {
      const text = finder.box.value;
      this.onSearch(text.trim() !== "");
      // The box finds words at once. A whole question is ranked better by the package.
      if (text.trim().split(/\s+/).length < SHORTEST_QUESTION) return;
      const first = await this.searchRules(text);
      if (finder.box.value === text) finder.show(first);
    });
  }

  endSearch(): void {
    if (!this.finder.box.value.trim()) return;
    this.finder.box.value = "";
    this.finder.show();
  }

  showSection(id: string): void {
    this.section = id;
    for (const link of document.querySelectorAll<HTMLAnchorElement>("#sections a")) {
      link.ariaCurrent = String(link.hash === `#${id}`);
      one(document, link.hash).classList.toggle("chosen", link.hash === `#${id}`);
    }
  }

  showSheet(id: string | undefined): void {
    if (id === this.open) return;
    const sheet = one(document, "#sheet") as HTMLDialogElement;
    const page = one(sheet, ".page");
    const original = id && document.getElementById(id);
    if (this.open) this.places.set(this.open, page.scrollTop);
    this.open = id;
    if (!original) {
      this.places.clear();
      sheet.close();
      return;
    }
    page.replaceChildren(copyOf(original));
    sheet.ariaLabel = page.querySelector("h2, h3, h4")?.textContent ?? null;
    if (!sheet.open) sheet.showModal();
    page.scrollTop = this.places.get(id) ?? 0;
    page.focus();
  }
}
