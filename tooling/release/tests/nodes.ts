import { existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { root } from "../../config/workspace.ts";
import { attempt, output } from "../command.ts";

const toolchain = join(root, ".toolchain");

function onPath(name: string): string[] {
  return process.env
    .PATH!.split(delimiter)
    .map((folder) => join(folder, name))
    .filter(existsSync);
}

async function fetchNode(major: number): Promise<string> {
  const conda = join(toolchain, `node-${major}`);
  const create = ["create", "-y", "-q", "-p", conda, "--override-channels", "-c", "conda-forge", `nodejs=${major}`];
  if (!existsSync(conda) && onPath("micromamba").length > 0) await attempt("micromamba", create);
  if (existsSync(join(conda, "bin/node"))) return join(conda, "bin/node");

  const cwd = join(toolchain, `node-${major}-from-npm`);
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ private: true, allowScripts: { node: true } }));
  await output("npm", ["install", `node@${major}`], { cwd });
  return join(cwd, "node_modules/node/bin/node");
}

async function findNode(major: number): Promise<string> {
  for (const file of [process.execPath, process.env.BELFRY_HOST_NODE ?? [], onPath("node")].flat()) {
    if ((await output(file, ["--version"])).startsWith(`v${major}.`)) return file;
  }
  return fetchNode(major);
}

/** Makes `folder` hold just `node` and `npm`, of this major version of Node. It is fetched if the machine lacks it. */
export async function linkNode(major: number, folder: string): Promise<string> {
  const node = realpathSync(await findNode(major));
  const npm = [join(dirname(node), "npm"), ...onPath("npm")].find(existsSync)!;
  mkdirSync(folder);
  symlinkSync(node, join(folder, "node"));
  symlinkSync(realpathSync(npm), join(folder, "npm"));
  return folder;
}
