// Serves the guide and the fixture book as a strict static host would: each under a sub-path.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const SITES: Record<string, string> = { "/club/guide/": "target/site", "/club/fixture/": "target/fixture" };
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export default async function serve(): Promise<() => void> {
  execFileSync("target/release/hexbook", ["build", "tests/fixture", "--out", "target/fixture"]);
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const prefix = Object.keys(SITES).find((prefix) => path.startsWith(prefix));
    const body = prefix && (await readFile(join(SITES[prefix], path.slice(prefix.length))).catch(() => undefined));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type, "content-security-policy": POLICY }).end(body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  process.env.SITES = `http://127.0.0.1:${(server.address() as AddressInfo).port}/club/`;
  return () => server.close().closeAllConnections();
}
