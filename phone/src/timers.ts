// A step's countdown. One that another step breaks into goes on later from where it stopped.

interface Clock {
  left: number; // milliseconds, as of `since`
  since: number | null; // null while it is paused
}

const TICK_MS = 200;
const BUZZ = [300, 120, 300];

const leftOf = (clock: Clock) => clock.left - (clock.since === null ? 0 : Date.now() - clock.since);

export class Timers {
  private readonly clocks = new Map<string, Clock>();
  private turn = "";
  private face: HTMLElement | null = null;
  private wasOut = false;

  constructor() {
    setInterval(() => this.draw(), TICK_MS);
  }

  /** A screen with no step on it, such as a ruling, leaves the clock running. */
  follow(screen: HTMLElement): void {
    this.face = screen.querySelector("[data-seconds]");
    const step = screen.querySelector<HTMLElement>("[data-turn]");
    if (step && step.dataset.turn !== this.turn) {
      this.run(false);
      this.turn = step.dataset.turn ?? "";
      if (!step.dataset.interrupts) {
        for (const turn of this.clocks.keys()) if (turn !== this.turn) this.clocks.delete(turn);
      }
      if (this.clocks.has(this.turn)) this.run(true);
      else this.restart();
    }
    this.draw();
  }

  restart(): void {
    if (this.face) this.clocks.set(this.turn, { left: 1000 * Number(this.face.dataset.seconds), since: Date.now() });
    this.draw();
  }

  toggle(): void {
    this.run(this.clocks.get(this.turn)?.since === null);
    this.draw();
  }

  private run(running: boolean): void {
    const clock = this.clocks.get(this.turn);
    if (clock) this.clocks.set(this.turn, { left: leftOf(clock), since: running ? Date.now() : null });
  }

  private draw(): void {
    const clock = this.clocks.get(this.turn);
    if (!clock) return;
    const seconds = Math.max(0, Math.ceil(leftOf(clock) / 1000));
    if (!seconds && !this.wasOut) navigator.vibrate?.(BUZZ);
    this.wasOut = !seconds;
    const digits = this.face?.querySelector("[role=timer]");
    if (!this.face || !digits) return;
    const shown = (count: number, minimumIntegerDigits: number) =>
      count.toLocaleString(document.documentElement.lang, { minimumIntegerDigits });
    const time = `${shown(Math.floor(seconds / 60), 1)}:${shown(seconds % 60, 2)}`;
    if (digits.textContent !== time) digits.textContent = time;
    this.face.dataset.state = !seconds ? "out" : clock.since === null ? "paused" : "running";
  }
}
