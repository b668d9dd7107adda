import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { FENCE, lineAt, type Page } from "./pages.ts";

/** Blanks out code, keeping every position. */
function prose(text: string): string {
  const blank = (code: string): string => code.replace(/[^\n]/g, " ");
  return text.replace(FENCE, blank).replace(/`[^`\n]*`/g, blank);
}

function anchorsOf(file: string): string[] {
  const page = statSync(file).isDirectory() ? join(file, "README.md") : file;
  const text = existsSync(page) ? readFileSync(page, "utf8").replace(FENCE, "") : "";
  return [...text.matchAll(/^#+ (.*)/gm)].map(([, heading = ""]) => {
    const words = heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "");
    return words.replaceAll(" ", "-");
  });
}

/** The links of a page that lead to no file or heading under `root`. Links to other sites are not followed. */
export function brokenLinks(page: Page, root: string): string[] {
  return [...prose(page.text).matchAll(/\]\(([^)\s]+)\)/g)].flatMap(({ 1: link = "", index }) => {
    if (/^\w+:/.test(link)) return [];
    const [path, anchor] = link.split("#");
    const file = path ? join(root, dirname(page.path), path) : join(root, page.path);
    const works = existsSync(file) && (anchor === undefined || anchorsOf(file).includes(anchor));
    return works ? [] : `${page.path}:${lineAt(page, index)}: the link ${link} leads nowhere`;
  });
}
