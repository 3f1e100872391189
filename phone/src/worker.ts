// Runs Python off the page's thread, and answers the page's calls in order.
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error The package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import type { FromWorker, Parts, ToWorker } from "./protocol";

const EMBEDDED = "embedded:/";
const QUIET_MS = 700;

const send = (message: FromWorker) => postMessage(message);

function decode(base64: string): Uint8Array<ArrayBuffer> {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64); // many times faster, where a browser has it
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
}

async function inflate(part: string, type = ""): Promise<Response> {
  const inflated = new Response(decode(part)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(inflated, { headers: { "Content-Type": type } });
}

/** The format is that of `pack` in bake.py. */
async function unpack(files: PyodideAPI["FS"], archive: Promise<Response>): Promise<void> {
  const bytes = new Uint8Array(await (await archive).arrayBuffer());
  let start = bytes.indexOf(10) + 1;
  const listing: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  for (const [path, size] of listing) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes.subarray(start, start + size));
    files.utime(path, 0, 0);
    start += size;
  }
}

let numpyArrived: (part: string) => void;
const numpyPart = new Promise<string>((arrived) => {
  numpyArrived = arrived;
});

async function start(parts: Parts) {
  self.fetch = (url) =>
    String(url).endsWith(".wasm") ? inflate(parts.wasm, "application/wasm") : inflate(parts.stdlib);
  const archive = inflate(parts.package);
  const pyodide = await loadPyodide({
    indexURL: EMBEDDED,
    packageBaseUrl: EMBEDDED,
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    createPyodideModule,
    fsInit: (files) => unpack(files, archive),
    env: { PYTHONPATH: "/app", RAPIDFUZZ_IMPLEMENTATION: "python" },
  });
  send({ progress: 0.8 });
  const host = pyodide.pyimport("zodiac_ref.phone.host");
  let numpy: Promise<void> | undefined;
  const withNumpy = () => {
    numpy ??= unpack(pyodide.FS, numpyPart.then(inflate));
    return numpy;
  };
  return { host, withNumpy };
}

let python: ReturnType<typeof start>;
let idle: number | undefined;

/** What a later call would otherwise wait for is loaded a piece at a time, while no call comes. */
function warmUp(after: number): void {
  idle = setTimeout(async () => {
    const { host, withNumpy } = await python;
    const mine = idle;
    await withNumpy();
    if (mine !== idle) return;
    if (host.warm_up()) warmUp(0);
    else send({ warm: true });
  }, after);
}

async function call(name: string, argument: unknown): Promise<unknown> {
  const { host, withNumpy } = await python;
  const attempt = () => JSON.parse(host.call(name, JSON.stringify(argument)));
  try {
    return attempt();
  } catch (error) {
    if ((error as { type?: string }).type !== "ModuleNotFoundError") throw error;
    await withNumpy();
    return attempt();
  }
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if ("numpy" in data) return numpyArrived(data.numpy);
  if ("parts" in data) {
    python = start(data.parts);
    return;
  }
  clearTimeout(idle);
  idle = undefined;
  try {
    send({ result: await call(data.name, data.argument) });
    warmUp(QUIET_MS);
  } catch (error) {
    send({ error: String(error) });
  }
});
