// The Back button. Behind each screen lie its parents, then the first tab. An entry "#ID" is a sheet over a screen.

const isSheet = (entry: string) => entry.startsWith("#");

export class Trail {
  private entries: string[];
  private arrived?: () => void;
  private moving = Promise.resolve();

  constructor(first: string, onBack: () => void) {
    this.entries = history.state?.trail ?? [first];
    history.replaceState({ trail: this.entries }, "");
    history.scrollRestoration = "manual";
    addEventListener("popstate", ({ state }) => {
      this.entries = state?.trail ?? this.entries;
      (this.arrived ?? onBack)();
      this.arrived = undefined;
    });
  }

  get route(): string {
    return this.entries.findLast((entry) => !isSheet(entry)) ?? "";
  }

  get tab(): string {
    return this.route.replace(/\/.*/, "");
  }

  get sheet(): string | undefined {
    return this.entries.slice(-1).find(isSheet)?.slice(1);
  }

  /** Changes where Back ends, while the user has not yet moved. */
  startAt(route: string): void {
    if (this.entries.length > 1) return;
    this.entries = [route];
    history.replaceState({ trail: this.entries }, "");
  }

  go(entry: string): Promise<void> {
    this.moving = this.moving.then(async () => {
      const parents = this.entries.findLastIndex((each) => isSheet(entry) || entry.startsWith(`${each}/`));
      const known = this.entries.indexOf(entry);
      const steps = this.entries.length - 1 - (known < 0 ? Math.max(parents, 0) : known);
      if (steps) {
        await new Promise<void>((arrived) => {
          this.arrived = arrived;
          history.go(-steps);
        });
      }
      if (known < 0) {
        this.entries = [...this.entries, entry];
        history.pushState({ trail: this.entries }, "");
      }
    });
    return this.moving;
  }
}
