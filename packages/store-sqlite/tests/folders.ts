import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

const root = mkdtempSync(join(tmpdir(), "belfry-sqlite-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

let count = 0;

/** A path that nothing is at yet, removed after the test file. */
export const freshPath = () => join(root, `${++count}.db`);
