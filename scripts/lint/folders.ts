import { posix } from 'node:path';

const MAX_FILES_IN_A_FOLDER = 25;

/** Each source file, with the source files that it imports. */
export type ImportGraph = ReadonlyMap<string, readonly string[]>;

/** For each folder, the folders that it imports, each with one import that shows it. */
type FolderGraph = Map<string, Map<string, string>>;

/** A file that lies directly in one of these counts as a folder, so that it can have a layer of its own. */
const ROOTS = ['shared', 'renderer', 'electron/host'];

export function folderProblems(imports: ImportGraph): string[] {
  return [...crowdedFolders([...imports.keys()]), ...cycles(folderGraph(imports))];
}

function crowdedFolders(files: readonly string[]): string[] {
  const folders = files.map((file) => posix.dirname(file));
  return [...new Set(folders)].flatMap((folder) => {
    const count = folders.filter((other) => other === folder).length;
    return count > MAX_FILES_IN_A_FOLDER
      ? `${folder} holds ${count} source files. The limit is ${MAX_FILES_IN_A_FOLDER}.`
      : [];
  });
}

function folderGraph(imports: ImportGraph): FolderGraph {
  const graph: FolderGraph = new Map();
  for (const [file, imported] of imports) {
    for (const target of imported) {
      const [from, to] = diverging(file, target);
      if (from !== to) graph.set(from, (graph.get(from) ?? new Map<string, string>()).set(to, `${file} → ${target}`));
    }
  }
  return graph;
}

/**
 * The two folders where the paths part. An import from `a/b/c/x.ts` to `a/d/y.ts` is one from `a/b` to `a/d`, so a
 * cycle is found at whatever depth it lies. A folder's own files count as one more folder beside its subfolders.
 */
function diverging(file: string, target: string): [from: string, to: string] {
  const [from, to] = [foldersOf(file), foldersOf(target)];
  const depth = from.findIndex((name, index) => name !== to[index]);
  const upToThere = (names: readonly string[]): string => names.slice(0, depth + 1).join('/');
  return [upToThere(from), upToThere(to)];
}

function foldersOf(file: string): string[] {
  const folder = posix.dirname(file);
  return (ROOTS.includes(folder) ? file : `${folder}/*`).split('/');
}

function cycles(graph: FolderGraph): string[] {
  const found: string[] = [];
  const visited = new Set<string>();
  const visit = (folder: string, path: readonly { from: string; example: string }[]): void => {
    const start = path.findIndex(({ from }) => from === folder);
    if (start >= 0)
      found.push(['A cycle of folders:', ...path.slice(start).map(({ example }) => example)].join('\n  '));
    if (visited.has(folder)) return;
    visited.add(folder);
    for (const [next, example] of graph.get(folder) ?? []) visit(next, [...path, { from: folder, example }]);
  };
  for (const folder of graph.keys()) visit(folder, []);
  return found;
}
