import { cruise, format, type ICruiseResult } from 'dependency-cruiser';
import readOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';
import { folderProblems } from './folders.ts';

const isSource = (path: string): boolean =>
  /^(shared|electron|renderer)\/.*\.(ts|js|svelte)$/.test(path) && !/\.test\.ts$|\/testing\//.test(path);

const options = await readOptions('./.dependency-cruiser.cjs');
const { output } = await cruise(['shared', 'electron', 'renderer'], options, options.enhancedResolveOptions);
const result = output as ICruiseResult;
const report = await format(result, { outputType: 'err' });

const imports = result.modules
  .filter(({ source }) => isSource(source))
  .map(({ source, dependencies }) => [source, dependencies.map(({ resolved }) => resolved).filter(isSource)] as const);
const problems = folderProblems(new Map(imports));

console.log(report.output);
for (const problem of problems) console.error(problem);
process.exitCode = report.exitCode > 0 || problems.length > 0 ? 1 : 0;
