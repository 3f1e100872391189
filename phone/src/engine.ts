// The page's end of the worker.
import type { Calls, Files, FromWorker, ToWorker } from "./protocol";

// A failure in WebAssembly hangs Pyodide's start instead of ending it.
const START_LIMIT_MS = 120_000;

function takePart(name: string): string {
  const part = document.getElementById(`part-${name}`);
  if (!part) throw new Error(`the file ends before its part "${name}"`);
  part.remove();
  return part.textContent;
}

export class Engine {
  readonly ready: Promise<void>;
  private worker?: Worker;
  private queue: Promise<unknown>;
  private waiting?: { resolve(result: unknown): void; reject(error: Error): void };

  constructor(
    files: Promise<Files>,
    private readonly onProgress: (share: number) => void,
  ) {
    this.ready = this.start(files);
    this.queue = this.ready;
  }

  call<Name extends keyof Calls>(name: Name, argument: Calls[Name][0]): Promise<Calls[Name][1]> {
    const result = this.queue.then(() => this.post({ name, argument }));
    this.queue = result.catch(() => this.ready);
    return result as Promise<Calls[Name][1]>;
  }

  private async start(files: Promise<Files>): Promise<void> {
    const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
    // numpy is the last part, and Python can start while it arrives.
    await new Promise((reached) => {
      const watch = new MutationObserver(() => document.getElementById("part-numpy") && reached(watch.disconnect()));
      watch.observe(document.body, { childList: true });
      parsed.then(reached);
    });
    this.onProgress(0.35);
    // From file://, no other kind of module worker starts.
    this.worker = new Worker(`data:text/javascript;base64,${takePart("worker")}`, { type: "module" });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = (event) => this.waiting?.reject(new Error(event.message));
    const [wasm, stdlib, own] = ["wasm", "stdlib", "package"].map(takePart);
    this.worker.postMessage({ parts: { wasm, stdlib, package: own } });
    await parsed;
    if (!document.getElementById("end")) throw new Error("the file is cut short");
    this.worker.postMessage({ numpy: takePart("numpy") });
    const limit = setTimeout(() => this.waiting?.reject(new Error("timed out")), START_LIMIT_MS);
    await this.post({ name: "open", argument: await files });
    clearTimeout(limit);
  }

  private post(message: ToWorker): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      this.worker?.postMessage(message);
    });
  }

  private receive(message: FromWorker): void {
    if ("progress" in message) this.onProgress(message.progress);
    else if ("warm" in message) document.body.dataset.engine = "warm";
    else if ("error" in message) this.waiting?.reject(new Error(message.error));
    else this.waiting?.resolve(message.result);
  }
}
