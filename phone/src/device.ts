// What the page asks of the phone.

const LARGEST_FILE = 2 << 20; // more than the package accepts, so that it is the one to refuse

/** Choices that the page needs before the engine has started, and can do without. */
export function remembered(name: string, value?: string): string | null {
  try {
    if (value !== undefined) localStorage.setItem(`zodiac-ref.${name}`, value);
    return localStorage.getItem(`zodiac-ref.${name}`);
  } catch {
    return null;
  }
}

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

export function keepAwake(wanted: boolean): void {
  if (wanted) {
    wakeLock ??= navigator.wakeLock?.request().catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

export function download({ name, text }: { name: string; text: string }): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}

/** A file goes as its name, a new line, and its bytes in base64. */
export async function fieldsOf(form: HTMLFormElement): Promise<Record<string, string>> {
  const fields: Record<string, string> = {};
  for (const [name, value] of new FormData(form)) {
    if (typeof value === "string") {
      fields[name] = value.toWellFormed();
    } else if (value.name) {
      const bytes = new Uint8Array(await value.slice(0, LARGEST_FILE).arrayBuffer());
      fields[name] = `${value.name}\n${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
    }
  }
  return fields;
}

/** The clipboard's own API is missing from a page that was opened from a chat. */
export function copy(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}
