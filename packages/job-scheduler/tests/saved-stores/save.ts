// `npm run save-stores`: saves a store of each format under the current version. Run it for each release that changes one.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { FIXTURES, FORMATS, listingOf } from "./formats.ts";
import { fill } from "./scene.ts";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
mkdirSync(join(FIXTURES, version), { recursive: true });

for (const [name, siteIn] of Object.entries(FORMATS)) {
  const fixture = join(FIXTURES, version, name);
  const folder = mkdtempSync(join(tmpdir(), "belfry-saved-"));
  const site = await siteIn(folder);
  try {
    const listed = await fill(site.open(true));
    await site.save(fixture);
    writeFileSync(listingOf(fixture), `${JSON.stringify(listed, null, 2)}\n`);
    console.log(`Saved ${relative(process.cwd(), fixture)}`);
  } finally {
    await site.stop?.();
    rmSync(folder, { recursive: true });
  }
}
