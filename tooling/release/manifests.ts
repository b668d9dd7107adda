import { publishedPackages, root } from "../config/workspace.ts";
import { output } from "./command.ts";

export type Ranges = Readonly<Record<string, string>>;

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly exports: Readonly<Record<string, unknown>>;
  readonly dependencies?: Ranges | undefined;
  readonly peerDependencies?: Ranges | undefined;
}

export const SCOPE = "@belfry/";

/** Each package's manifest as users get it: with real version ranges, and nothing that only development needs. */
export async function publishedManifests(): Promise<Manifest[]> {
  const catalog = JSON.parse(await output("pnpm", ["config", "get", "catalog", "--json"], { cwd: root })) as Ranges;
  const manifests = publishedPackages().map(({ manifest }) => manifest);
  const versions = Object.fromEntries(manifests.map(({ name, version }) => [name, version]));
  const resolve = ([name, range]: [string, string]): [string, string] => {
    const resolved = range === "workspace:*" ? versions[name] : range === "catalog:" ? catalog[name] : range;
    if (resolved === undefined) throw new Error(`"${name}": "${range}" is neither published nor in the catalog`);
    return [name, resolved];
  };
  const resolveAll = (ranges?: Ranges): Ranges | undefined =>
    ranges && Object.fromEntries(Object.entries(ranges).map(resolve));
  return manifests.map((manifest) => ({
    ...manifest,
    scripts: undefined,
    devDependencies: undefined,
    dependencies: resolveAll(manifest.dependencies),
    peerDependencies: resolveAll(manifest.peerDependencies),
  }));
}
