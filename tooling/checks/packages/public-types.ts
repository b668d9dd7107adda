import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { publishedPackages, root } from "../../config/workspace.ts";

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

function original(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** The top-level statements of our own builds that declare a symbol. */
function statementsOf(symbol: ts.Symbol): ts.Node[] {
  return (symbol.declarations ?? [])
    .map((declaration) => (ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration))
    .filter(
      ({ parent }) => parent && ts.isSourceFile(parent) && !relative(root, parent.fileName).includes("node_modules"),
    );
}

/** The declarations of `exported`, and of every type of ours that they mention, exported or not. */
function reachable(checker: ts.TypeChecker, exported: readonly ts.Symbol[]): string[] {
  const symbols = new Set(exported.map((symbol) => original(checker, symbol)));
  const visit = (node: ts.Node): void => {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    if (symbol) symbols.add(original(checker, symbol));
    ts.forEachChild(node, visit);
  };
  for (const symbol of symbols) statementsOf(symbol).forEach(visit);
  return [...symbols]
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .flatMap(statementsOf)
    .map((statement) => printer.printNode(ts.EmitHint.Unspecified, statement, statement.getSourceFile()));
}

/** The text that each package's snapshot should have, by its file. */
function snapshots(): Map<string, string> {
  const packages = publishedPackages().map(({ name, folder, manifest, entries }) => ({
    file: join(root, "tooling", "checks", "public-types", `${name}.txt`),
    modules: Object.keys(entries)
      .filter((entry) => entry !== "internal")
      .map((entry) => ({
        id: entry === "index" ? manifest.name : `${manifest.name}/${entry}`,
        types: join(folder, "dist", `${entry}.d.ts`),
      })),
  }));
  const files = packages.flatMap(({ modules }) => modules.map(({ types }) => types));
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();

  return new Map(
    packages.map(({ file, modules }) => {
      const exports = modules.map(({ types }) =>
        checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)!)!),
      );
      const lists = modules.map(({ id }, index) =>
        [`${id} exports:`, ...exports[index]!.map(({ name }) => `    ${name}`).sort()].join("\n"),
      );
      return [file, `${[...lists, ...reachable(checker, exports.flat())].join("\n\n")}\n`];
    }),
  );
}

export function updatePublicTypes(): void {
  for (const [file, text] of snapshots()) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

export function publicTypeProblems(): string[] {
  return [...snapshots()]
    .filter(([file, text]) => !existsSync(file) || readFileSync(file, "utf8") !== text)
    .map(
      ([file]) => `${relative(root, file)}: the public types changed; run "npm run types:update" and review the diff`,
    );
}
