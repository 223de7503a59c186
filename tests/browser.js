import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of the programs that is on PATH. */
export function onPath(...names) {
  return names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
}

/** With no Chromium named or on PATH, Playwright uses its own, and fails if that is missing too. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--enable-unsafe-swiftshader", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
