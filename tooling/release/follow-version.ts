// Changesets leaves the root of a workspace alone, but here it is a package too, with the version of the others.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publishedPackage, root } from "../config/workspace.ts";

const file = join(root, "package.json");
const { version } = publishedPackage("job-scheduler").manifest;
writeFileSync(file, readFileSync(file, "utf8").replace(/"version": ".*"/, `"version": "${version}"`));
