import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const types = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css" };

/**
 * Serves a folder on loopback as the plainest static host would: under a
 * sub-path, uncompressed, and knowing few types. `pages` maps further paths to
 * their text, or to a function that answers the request itself.
 */
export async function serve({ folder = "dist/site", base = "/course/lab/", headers = {}, pages = {} } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    requests.push(path);
    if (typeof pages[path] === "function") return pages[path](request, response);
    const body = pages[path] ?? (path.startsWith(base) ? await readFile(join(folder, path.slice(base.length))).catch(() => null) : null);
    response.writeHead(body === null ? 404 : 200, { "content-type": types[extname(path)] ?? "application/octet-stream", ...headers });
    response.end(body ?? "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin, url: origin + base, pages, requests, close };
}
