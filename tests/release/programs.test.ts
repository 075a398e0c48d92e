/** Programs keep working: release 0.1.0's API and samples, which are never written again. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from '../../core_c/build/paths.js';
import { assertRunsAsClaimed, samplesOf } from '../support/samples.js';

/** A snapshot's sections, by their headings. */
function sectionsOf(folder) {
  const text = readFileSync(join(ROOT, 'tests', folder, 'public-api.txt'), 'utf8');
  return Object.fromEntries(
    Array.from(text.matchAll(/^# (.*)\n([^#]*)/gm), ([, ...section]) => section),
  );
}

const [released, current] = ['release', 'api'].map(sectionsOf);
const routes = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).exports;

test.each(['routes', 'names', 'what each group offers'])('%s: nothing is gone', (heading) => {
  const wordsOf = (sections) =>
    sections[heading]
      .trim()
      .split('\n')
      .map((line) => line.split(/[ ,{}]+/));
  for (const words of wordsOf(released)) {
    const today = wordsOf(current).find(([first]) => first === words[0]);
    expect(today, words[0]).toEqual(expect.arrayContaining(words));
  }
});

const declarationOf = (statement) => statement.declarationList?.declarations[0] ?? statement;

/**
 * TypeScript that compiles only if today's declaration can stand in for a released one. The names in
 * that mean today's types, and each of those has a check of its own.
 */
function checkOf(node, index) {
  const { name, typeParameters = [] } = declarationOf(node);
  const [now, then] = [name.text, `Released${index}`];
  const body = node.getText().replace(/^\w+ \w+/, '');
  const parameters = `<${typeParameters.map((parameter) => parameter.getText())}>`.replace(
    '<>',
    '',
  );
  const names = `<${typeParameters.map((parameter) => parameter.name.text)}>`.replace('<>', '');
  const assignable = (from, to) => `${parameters}(value: ${from}${names}): ${to}${names} => value;`;
  if (ts.isFunctionDeclaration(node)) return `${now} satisfies { ${body} };`;
  if (ts.isVariableStatement(node)) return `${now} satisfies ${body.slice(1)}`;
  if (ts.isClassDeclaration(node)) {
    return `declare class ${then}${body}\n${now} satisfies typeof ${then};`;
  }
  if (ts.isTypeAliasDeclaration(node)) return `type ${then}${body}\n${assignable(then, now)}`;
  const hasEveryMember = `${parameters}(key: keyof ${then}${names}): keyof ${now}${names} => key;`;
  // Users make options, and get everything else.
  const isInput = /Options$|Settings$/.test(now);
  return `interface ${then}${body}\n${hasEveryMember}\n${isInput ? assignable(then, now) : assignable(now, then)}`;
}

function programOf(route) {
  // The snapshot writes a constant as "name: Type".
  const text = released[route].replace(/^\w+: .*/gm, 'const $&;');
  const { statements } = ts.createSourceFile('released.ts', text, ts.ScriptTarget.Latest, true);
  const names = new Set(statements.map((node) => declarationOf(node).name.text));
  const from = (file) => `from '../../${file}';`;
  const borrowed = [...released['.'].matchAll(/^(?:interface|type) (\w+)/gm)].map(
    ([, name]) => name,
  );
  return [
    `import { ${[...names]} } ${from(routes[route])}`,
    `import type { ${borrowed.filter((name) => !names.has(name))} } ${from(routes['.'])}`,
    `import type * as types ${from(routes['.'])}`,
    `import type * as groups ${from(routes['.'])}`,
    // What the declarations name, but no entry exports.
    'type Element = readonly bigint[];',
    'type Vector = readonly [bigint, bigint];',
    ...['ALGORITHMS', 'RECODINGS', 'COORDINATES'].map((list, i) => {
      const entries = released.names.split('\n')[i].split(',');
      return `declare const ${list}: ${JSON.stringify(entries)};`;
    }),
    ...statements.map(checkOf),
  ].join('\n');
}

test("today's types include the released ones", () => {
  const entries = Object.keys(released).filter((heading) => heading.startsWith('.'));
  const files = new Map(
    entries.map((route, i) => [join(ROOT, `tests/release/entry${i}.ts`), programOf(route)]),
  );
  const options = { module: ts.ModuleKind.NodeNext, strict: true, types: [], skipLibCheck: true };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => files.get(file) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...files.keys()], options, host);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe('');
});

const samples = samplesOf('tests/release/samples.md', 'js').map((code, i) => [i + 1, code]);

test.concurrent.for(samples)('released sample %i', ([, code]) => assertRunsAsClaimed(code));
