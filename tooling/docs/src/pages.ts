import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "@belfry/tooling/workspace";

export interface Page {
  /** From the root of the repository. */
  readonly path: string;
  readonly text: string;
}

export function readPages(): Page[] {
  const patterns = ["{README,CHANGELOG}.md", "docs/*.md", "{packages,examples,tooling}/{,*/}README.md"];
  return globSync(patterns, { cwd: root, exclude: ["**/node_modules"] })
    .sort()
    .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));
}

export function lineAt({ text }: Page, index: number): number {
  return text.slice(0, index).split("\n").length;
}
