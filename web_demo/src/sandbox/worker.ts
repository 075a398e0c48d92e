/** Runs one sample as an ES module, and reports what it prints, as text. */
import { parse } from 'es-module-lexer/js';
import { inspect } from 'loupe';
import { reasonOf } from '../failure.js';
import { MODULES } from './modules.js';

export type Report =
  { type: 'started' | 'finished' } | { type: 'printed' | 'failed'; text: string };

/** An endless loop that prints must not flood the page. */
const MAX_CHARACTERS = 50_000;
const MAX_LINES = 1000;

/** The stand-in modules find the real ones here, by their names. */
const loaded: Record<string, object> = {};
Object.assign(globalThis, { importedModules: loaded });
/** The name behind each `blob:` address, to make error messages readable. */
const names = new Map<string, string>();

function addressOf(name: string, source: string): string {
  const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  names.set(address, name);
  return address;
}

/** A worker has no import map, so each name becomes the address of a module that stands in for it. */
async function standIn(name: string): Promise<string> {
  const load = MODULES.get(name);
  if (!load)
    throw new Error(
      `Cannot import '${name}' here: only tracezero’s entry points and age-encryption.`,
    );
  loaded[name] = await load();
  const exports = Object.keys(loaded[name]).join(', ');
  return addressOf(name, `export const { ${exports} } = importedModules['${name}'];`);
}

function importsOf(code: string) {
  try {
    return parse(code)[0];
  } catch {
    // The engine will refuse this code too, with a better message.
    return [];
  }
}

async function link(code: string): Promise<string> {
  let linked = code;
  for (const { n: name, s: start, e: end, d: dynamicAt } of importsOf(code).toReversed()) {
    if (name === undefined) continue;
    const address = await standIn(name);
    // The range of a dynamic import includes its quotes.
    linked =
      linked.slice(0, start) + (dynamicAt < 0 ? address : `'${address}'`) + linked.slice(end);
  }
  return addressOf('your code', linked);
}

const show = (value: unknown): string => (typeof value === 'string' ? value : inspect(value));

function describe(error: unknown, codeAddress: string): string {
  if (!(error instanceof Error)) return `Thrown: ${show(error)}`;
  const line = error.stack?.split(`${codeAddress}:`)[1]?.match(/^\d+/);
  const message = error.message.replace(/blob:[^\s'"]+/g, (url) => names.get(url) ?? url);
  return `${error.name}${line ? ` in line ${line}` : ''}: ${message}`;
}

function captureConsole(report: (report: Report) => void): void {
  let [characters, lines] = [MAX_CHARACTERS, MAX_LINES];
  function print(...values: unknown[]): void {
    if (characters < 0 || lines < 0) return;
    const text = values.map(show).join(' ');
    if (lines-- > 0) report({ type: 'printed', text: text.slice(0, characters) });
    characters -= text.length;
    if (characters < 0 || lines < 0) report({ type: 'printed', text: '… (the rest is left out)' });
  }
  for (const method of ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table'] as const) {
    console[method] = print;
  }
}

// Reports go through a port of their own, which the sample's `postMessage` does not reach.
self.onmessage = async ({ data: code, ports: [port] }: MessageEvent<string>) => {
  const report = (message: Report): void => port.postMessage(message);
  let address: string;
  try {
    address = await link(code);
  } catch (error) {
    return report({ type: 'failed', text: reasonOf(error) });
  }
  function fail(error: unknown, event?: Event): void {
    event?.preventDefault();
    report({ type: 'failed', text: describe(error, address) });
  }
  addEventListener('error', (event) => fail(event.error, event));
  addEventListener('unhandledrejection', (event) => fail(event.reason, event));
  captureConsole(report);
  report({ type: 'started' });
  await import(/* @vite-ignore */ address).then(() => report({ type: 'finished' }), fail);
};
