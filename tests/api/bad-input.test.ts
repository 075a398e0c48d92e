/**
 * Throws wrong types, lengths and random bytes at every public function. The functions are found
 * by walking the entries and whatever their calls return, so a new one cannot be missed. For each,
 * a call that it accepts is found first, so that a bad argument gets past the checks of the others.
 */
import { deepStrictEqual } from 'node:assert';
import { inspect } from 'node:util';
import fc from 'fast-check';
import * as main from 'tracezero';
import * as hardware from 'tracezero/hardware';
import { createPool } from 'tracezero/pool';
import { ec_b163, ec_t97, hec2_b79, surf127eps, tzv_b79x3, tzv_p80x3 } from 'tracezero/research';
import * as textbook from 'tracezero/textbook';
import { afterAll, expect, test } from 'vitest';
import { shippedModule } from '../support/instances.js';
import { vectorsOf } from '../support/vectors.js';

const BAD_CALLS_PER_FUNCTION = 150;
/** Of those; more would only take time. */
const MOST_ACCEPTED = 10;
const OPTION_NAMES = `algorithm recoding split coordinates dst salt info length aad secret signal
  digitSize multipliers clockMHz schedule x y u v message publicKey secretKey a4 a6 f h`.split(
  /\s+/,
);

const pool = createPool({ workers: 1 });
afterAll(() => pool.close());

const seed = new Uint8Array(32).fill(7);
const detached = new Uint8Array(32);
structuredClone(detached.buffer, { transfer: [detached.buffer] });

const WANTED_BY_TEXTBOOK = [
  ...[433n, 43n].map((p) => textbook.primeField(p)),
  textbook.extensionField(textbook.primeField(7n), [-2n, 0n, 0n, 1n]),
  // Its Kummer surface has `sqrt2`.
  textbook.hyperellipticCurve(textbook.primeField(433n), { f: [372n, 143n, 20n, 50n, 87n, 1n] }),
  ...[null, 0n, 3n, 11n, 'naf', [5n], [1n, 0n, 1n], [1n, 4n, 183n, 247n]],
  ...[{ a4: 1n, a6: 1n }, { f: [1n, 2n, 0n, 0n, 0n, 1n] }, { slope: 0n, intercept: 0n, index: 0 }],
];
const WANTED_BY_SETS = [
  main.kummer1271,
  main.qdsa,
  new WebAssembly.Module(shippedModule(main.kummer1271)),
  main.fromHex(vectorsOf('kummer1271').scalarMult48[0].point),
  vectorsOf('hec2_b79').degeneratePairing[0].P,
  main.toHex(seed),
];

/** Values that the subject's functions want, and that none of them returns. */
function wantedBy(subject) {
  const plain = [undefined, 1n, 7n, 2, 32, 'ab', { dst: 'a tag' }, [], seed];
  if (subject === textbook) return [...plain, ...WANTED_BY_TEXTBOOK];
  const group = subject.Point ? subject : ec_t97;
  const { BASE, ZERO } = group.Point;
  const pair = (subject.keygen ? subject : main.kummer1271).keygen(seed);
  const members = [group, BASE, ZERO, [[BASE, BASE]], group.split(5n), group.Gt?.BASE];
  return [...plain, ...partsOf(pair), ...members, ...WANTED_BY_SETS];
}

function badValues(subject, known) {
  const lengths = [0, 32, 48, 64, ...Object.values(subject.lengths ?? {})];
  const value = fc.oneof(
    fc.constantFrom(...known),
    fc.constantFrom(
      detached,
      0n,
      -3n,
      1n << 70_000n,
      1e9,
      'eta',
      'naf',
      '\ud800',
      Symbol('s'),
      () => {},
    ),
    fc.anything({
      maxDepth: 1,
      withBigInt: true,
      withTypedArray: true,
      withBoxedValues: true,
      withMap: true,
      withNullPrototype: true,
      withSparseArray: true,
    }),
    fc.constantFrom(...lengths).chain((n) => fc.uint8Array({ minLength: n, maxLength: n })),
  );
  const options = fc.dictionary(fc.constantFrom(...OPTION_NAMES), value, { maxKeys: 2 });
  return fc.oneof({ weight: 6, arbitrary: value }, options, fc.array(value, { maxLength: 3 }));
}

/** The methods of an object, its class and its members, each under a path such as `Point.BASE.add`. */
function* functionsOf(holder, path, depth = 0) {
  if (typeof holder !== 'object' || holder === null || depth > 2) return;
  if (Array.isArray(holder) || ArrayBuffer.isView(holder)) return;
  const names = Object.keys(holder);
  for (
    let type = Object.getPrototypeOf(holder);
    type && type !== Object.prototype;
    type = Object.getPrototypeOf(type)
  ) {
    names.push(...Object.getOwnPropertyNames(type));
  }
  for (const name of new Set(names)) {
    const member = holder[name];
    if (typeof member !== 'function') yield* functionsOf(member, `${path}.${name}`, depth + 1);
    else if (!/^class\b/.test(String(member))) {
      // The same method of two objects of one shape is tried once.
      yield { path: `${path}.${name}`, holder, member, kind: `${name} of ${names}` };
    }
  }
}

/** Returns `{ result }` or `{ complaint }`, and fails the test on any other outcome. */
async function attempt({ path, holder, member }, args) {
  try {
    return { result: await member.apply(holder, args) };
  } catch (error) {
    if (error instanceof main.TraceZeroError)
      return { complaint: error.message.split(', got ')[0] };
    expect.fail(`${path}${inspect(args).slice(0, 500)}: ${error.stack}`);
  }
}

function replaced(args, position, value) {
  return Object.assign([...args], { [position]: value });
}

/** Changes one argument at a time, and goes on from each call that draws a new complaint. */
async function findAccepted(target, known) {
  const complaints = new Set();
  const promising = [[]];
  for (const start of promising) {
    for (let position = 0; position <= Math.max(target.member.length, 3); position++) {
      for (const value of known) {
        const args = replaced(start, position, value);
        const { complaint, result } = await attempt(target, args);
        if (complaint === undefined) return { args, result };
        if (!complaints.has(complaint)) promising.push(args);
        complaints.add(complaint);
      }
    }
  }
}

/** Spoils one argument of an accepted call, again and again. */
async function shake(target, args, values) {
  const changes = fc.tuple(fc.nat(Math.max(target.member.length, args.length)), values);
  let accepted = 0;
  for (const [position, value] of fc.sample(changes, {
    seed: 10,
    numRuns: BAD_CALLS_PER_FUNCTION,
  })) {
    const { complaint } = await attempt(target, replaced(args, position, value));
    if (complaint === undefined && ++accepted === MOST_ACCEPTED) return;
  }
}

/** A result, and what it holds: a key pair's keys, the `value` of a worked operation. */
function partsOf(result) {
  const isRecord = result?.constructor === Object;
  return [result, ...(isRecord ? Object.values(result) : [])].filter(
    (part) => typeof part === 'object',
  );
}

test.each([
  ...Object.entries({ ...main, surf127eps, pool, hardware, textbook }).filter(
    ([name]) => name !== 'TraceZeroError',
  ),
  ...[tzv_b79x3, ec_t97, hec2_b79, ec_b163, tzv_p80x3].map((group) => [group.name, group]),
])('%s answers or throws a TraceZeroError', async (name, subject) => {
  const known = wantedBy(subject);
  const root = typeof subject === 'function' ? { [name]: subject } : subject;
  const waiting = new Set([...functionsOf(root, name)].filter(({ path }) => path !== 'pool.close'));
  expect(waiting.size).toBeGreaterThan(0);
  const seen = new Set([...waiting].map(({ kind }) => kind));
  // One function may want what another returns, so the rounds go on while any succeeds.
  for (let progress = true; progress; ) {
    progress = false;
    for (const target of waiting) {
      const call = await findAccepted(target, known);
      if (call === undefined) continue;
      progress = waiting.delete(target);
      known.push(...partsOf(call.result));
      await shake(target, call.args, badValues(subject, known));
      for (const found of functionsOf(call.result, `${target.path}()`)) {
        if (!seen.has(found.kind)) waiting.add(found);
        seen.add(found.kind);
      }
    }
  }
  expect(
    [...waiting].map(({ path }) => path),
    'functions that accepted no call',
  ).toEqual([]);
  const { BASE } = tzv_b79x3.Point;
  deepStrictEqual(await pool.pairing(tzv_b79x3, BASE.double(), BASE), tzv_b79x3.Gt.BASE.pow(2n));
});
