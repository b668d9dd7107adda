// Builds the named packages, or all, without declarations: seconds instead of a minute.
import { build } from "tsup";
import { packageBuild } from "./tsup.ts";
import { publishedPackage, publishedPackages } from "./workspace.ts";

const names = process.argv.slice(2);
for (const { name, folder } of names.length > 0 ? names.map(publishedPackage) : publishedPackages()) {
  process.chdir(folder);
  await build({ ...packageBuild(name), dts: false, clean: false, config: false });
}
