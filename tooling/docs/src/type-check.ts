import { join, relative } from "node:path";
import { publishedPackages, root } from "@belfry/tooling/workspace";
import ts from "typescript";

const entries = publishedPackages().flatMap(({ entries: { internal, ...offered } }) => Object.values(offered));

/** One program of the samples and the packages' sources, under the settings of the repository. */
export function programOf(files: readonly string[]): ts.Program {
  const config: unknown = ts.readConfigFile(join(root, "tsconfig.json"), (path) => ts.sys.readFile(path)).config;
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  return ts.createProgram([...files, ...entries, join(root, "examples", "durable-object", "cloudflare.d.ts")], options);
}

export function typeErrors(program: ts.Program, file: string, page: string): string[] {
  const source = program.getSourceFile(file) as ts.SourceFile;
  return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map((error) => {
    const { line } = source.getLineAndCharacterOfPosition(error.start ?? 0);
    return `${page}:${line + 1}: ${ts.flattenDiagnosticMessageText(error.messageText, "\n")}`;
  });
}

export function undocumentedExports(program: ts.Program): string[] {
  const checker = program.getTypeChecker();
  return entries.flatMap((entry) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(entry) as ts.SourceFile) as ts.Symbol;
    return checker.getExportsOfModule(module).flatMap((symbol) => {
      const declared = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      if (declared.getDocumentationComment(checker).length > 0) return [];
      return `${relative(root, entry)}: the export ${symbol.name} has no doc comment`;
    });
  });
}
