/**
 * Follows a unit's includes without a compiler, which `npm test` does not have. It decides the
 * conditions that depend on `config.h` alone, and keeps every branch of the others.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { CORE } from './paths.js';

export interface Preprocessed {
  /** Every line that the compiler may see, without comments and spare white space. */
  readonly code: string[];
  /** The files that were reached, by the names that include them. */
  readonly files: Set<string>;
}

/** `undefined` where only the compiler can tell. */
type Truth = boolean | undefined;

/** The value of a macro that is defined under a condition which only the compiler can decide. */
const UNKNOWN = '?';

/** The logical lines of C source. Strings stay as they are. */
export function codeLines(source: string): string[] {
  const spliced = source.replaceAll('\r\n', '\n').replaceAll('\\\n', '');
  return spliced
    .replace(/("(?:\\.|[^"\\])*")|(?:\/\*[\s\S]*?\*\/|\/\/.*|[ \t])+/g, (_, text) => text ?? ' ')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

function evaluate(condition: string, macros: ReadonlyMap<string, string>): Truth {
  // The compiler's own macros begin with two underscores.
  const value = (name: string): string | undefined =>
    name.startsWith('__') ? UNKNOWN : macros.get(name);
  const expression = condition
    .replace(/defined\((\w+)\)/g, (_, name) =>
      value(name) === UNKNOWN ? UNKNOWN : `${Number(macros.has(name))}`,
    )
    .replace(/\b[A-Za-z_]\w*/g, (name) => value(name) ?? '0');
  const [ifFalse, ifTrue] = ['0', '1'].map((guess) => {
    // A flag of unknown state does not matter where the rest of the condition settles it.
    const guessed = expression.replace(/(?<=^|&& |\|\| )\?(?=$| &&| \|\|)/, guess);
    // Arithmetic, and a macro with arguments, are left to the compiler.
    const isPlain = /^[\d\s()!<>=&|]+$/.test(guessed) && !/\d ?\(/.test(guessed);
    return isPlain ? Boolean(runInThisContext(guessed)) : undefined;
  });
  return ifFalse === ifTrue ? ifTrue : undefined;
}

function conditionOf(directive: string, rest: string): string {
  if (directive === 'else') return '1';
  if (directive === 'ifdef') return `defined(${rest})`;
  return directive === 'ifndef' ? `!defined(${rest})` : rest;
}

/** An open `#if`. */
interface Conditional {
  /** The present branch may be compiled. */
  active: boolean;
  /** A branch so far has a condition that is known to hold. */
  taken: boolean;
  /** No branch so far was left to the compiler. */
  decided: boolean;
}

function enterBranch(conditional: Conditional, holds: Truth): void {
  conditional.active = !conditional.taken && holds !== false;
  conditional.decided &&= conditional.taken || holds !== undefined;
  conditional.taken ||= holds === true;
}

const linesOfHeaders = new Map<string, string[]>();

/** `own` holds the files of the set's folder, `unit.c` among them. */
export function preprocess(own: Readonly<Record<string, string>>): Preprocessed {
  const result: Preprocessed = { code: [], files: new Set() };
  const macros = new Map<string, string>();
  const certainFiles = new Set<string>();

  function linesOf(file: string): string[] {
    if (file in own) return codeLines(own[file]);
    const lines = linesOfHeaders.get(file) ?? codeLines(readFileSync(join(CORE, file), 'utf8'));
    linesOfHeaders.set(file, lines);
    return lines;
  }

  function visit(file: string, certainFile: boolean): void {
    if (certainFiles.has(file) || (result.files.has(file) && !certainFile)) return;
    result.files.add(file);
    if (certainFile) certainFiles.add(file);
    const open: Conditional[] = [];
    for (const line of linesOf(file)) {
      const [, directive = '', rest] = /^#(\w+) ?(.*)/.exec(line) ?? [];
      if (/^(if|el|endif)/.test(directive)) {
        if (directive.startsWith('if')) open.push({ active: false, taken: false, decided: true });
        const innermost = open[open.length - 1];
        if (directive === 'endif') open.pop();
        else enterBranch(innermost, evaluate(conditionOf(directive, rest), macros));
        if (!innermost.decided) result.code.push(line);
      } else if (open.every(({ active }) => active)) {
        const certain = certainFile && open.every(({ decided }) => decided);
        const included = /^#include "(.+)"/.exec(line)?.[1];
        const [, name, value] = /^#define (\w+) ?(.*)/.exec(line) ?? [];
        if (name !== undefined) macros.set(name, certain ? value : UNKNOWN);
        if (included === undefined) result.code.push(line);
        else visit(included, certain);
      }
    }
  }

  visit('unit.c', true);
  return result;
}
