// Fetches the WebAssembly module. It is gzipped by the build and unpacked here,
// so a host needs to know neither its type nor how to compress it.

/**
 * @typedef {object} ModuleSource
 * @property {number} size The length of the gzipped module, in bytes.
 * @property {string} [binary] Its address. It is absent if the page holds it.
 * @property {string} [script] The address of a script that holds it as base64.
 */

/**
 * Returns the unpacked module, or throws an Error whose message is a boot.* key.
 * @param {ModuleSource} source
 * @param {(part: number) => void} onProgress
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchModule(source, onProgress) {
  // A page with no origin of its own may not fetch, but may still load a script.
  const mayFetch = window.origin !== "null" && location.protocol !== "file:";
  /** @param {Promise<ReadableStream>} arriving */
  const unpack = async (arriving) => {
    const packed = await arriving.catch((cause) => {
      throw new Error("boot.download", { cause });
    });
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, controller) {
        onProgress((received += chunk.length) / source.size);
        controller.enqueue(chunk);
      },
    });
    return new Response(packed.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer().catch((cause) => {
      throw new Error("boot.damaged", { cause });
    });
  };
  const { binary } = source;
  if (!binary || !mayFetch) return unpack(fromBase64(source.script));
  // The name holds a hash of the content, so a cached copy is never out of date. It may be damaged, though.
  return unpack(download(binary, "force-cache")).catch(() => unpack(download(binary, "reload")));
}

/**
 * @param {string} address
 * @param {RequestCache} cache
 * @returns {Promise<ReadableStream>}
 */
async function download(address, cache) {
  const response = await fetch(address, { cache });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  return response.body;
}

/**
 * @param {string | undefined} address A script that sets perceptronModule, if the page has none.
 * @returns {Promise<ReadableStream>}
 */
async function fromBase64(address) {
  if (address) {
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src: address, onload, onerror }));
    });
  } else if (document.readyState === "loading") {
    await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
  }
  const text = atob(window.perceptronModule ?? document.getElementById("module")?.textContent ?? "");
  delete window.perceptronModule;
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes]).stream();
}
