// The package's files, kept in IndexedDB by one tab at a time.
import type { Changes, Files } from "./protocol";

const NAME = "zodiac-ref";
const FILES = "files";
const REVISION = "revision";
const LOCK_WAIT_MS = 1500; // a page that is being reloaded holds its lock for a moment

function outcome<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  return outcome(request);
}

export class Store {
  /** Another tab writes, so this one may not. */
  locked = false;
  /** Why the latest reading or writing failed, as the name of a notice. */
  trouble: "" | "full" | "refused" = "";
  private revision = 0;
  private unsaved: Changes = {};

  constructor(private readonly onLocked: () => void) {}

  /** Settles once it is known whether this tab may write. */
  async claim(steal = false): Promise<void> {
    const isOurs =
      !navigator.locks ||
      (await this.hold(steal ? { steal } : { ifAvailable: true })) ||
      (await this.hold({ signal: AbortSignal.timeout(LOCK_WAIT_MS) }));
    if (!isOurs) this.lock();
  }

  /** Keeps the lock until the page closes or another tab steals it. */
  private hold(options: LockOptions): Promise<boolean> {
    return new Promise((known) => {
      const keep = (lock: Lock | null) => (lock ? new Promise(() => known(true)) : known(false));
      navigator.locks.request(NAME, options, keep).catch((error) => {
        if (error.name === "AbortError") this.lock();
        known(error.name === "SecurityError"); // With storage refused there is nothing to guard.
      });
    });
  }

  async read(): Promise<Files> {
    try {
      const database = await connect();
      const store = database.transaction(FILES).objectStore(FILES);
      const [names, texts] = await Promise.all([outcome(store.getAllKeys()), outcome(store.getAll())]);
      database.close();
      const { [REVISION]: revision, ...files } = Object.fromEntries(names.map((name, at) => [name, texts[at]]));
      this.revision = revision ?? 0;
      return files;
    } catch {
      this.trouble = "refused";
      return {};
    }
  }

  /** Settles when the changes are on disk, or `trouble` is set. What failed is tried again with the next. */
  async write(changes: Changes): Promise<void> {
    Object.assign(this.unsaved, changes);
    if (this.locked || !Object.keys(this.unsaved).length) return;
    try {
      await this.commit(await connect());
      this.unsaved = {};
      this.trouble = "";
    } catch (error) {
      this.trouble = (error as DOMException | null)?.name === "QuotaExceededError" ? "full" : "refused";
    }
  }

  private async commit(database: IDBDatabase): Promise<void> {
    const transaction = database.transaction(FILES, "readwrite", { durability: "strict" });
    database.close();
    const store = transaction.objectStore(FILES);
    // Where the browser has no locks, this is what keeps two tabs from writing over each other.
    if (((await outcome(store.get(REVISION))) ?? 0) !== this.revision) return this.lock();
    for (const [name, text] of Object.entries(this.unsaved)) {
      if (text === null) store.delete(name);
      else store.put(text, name);
    }
    store.put(this.revision + 1, REVISION);
    await new Promise((done, failed) => {
      transaction.oncomplete = done;
      transaction.onabort = () => failed(transaction.error);
    });
    this.revision++;
  }

  private lock(): void {
    this.locked = true;
    this.onLocked();
  }
}
