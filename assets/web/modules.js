// Fetches WebAssembly. Each file is gzipped under a neutral name, so it is small from every host and needs no media type.

/** @param {string} name @param {{ signal?: AbortSignal, counter?: TransformStream }} options */
export async function fetchModule(name, { signal, counter = new TransformStream() }) {
  const response = await fetch(new URL(name, import.meta.url), { signal });
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const module = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(module, { headers: { "content-type": "application/wasm" } });
}
