/** What each algorithm takes in its base field, beside what its paper says. */
import {
  type Group,
  type KeyExchange,
  kummer1271,
  type MultiplyOptions,
  type PairingGroup,
  type ParameterSet,
  x25519,
} from 'tracezero';
import {
  bk4glv,
  ec_b239,
  ec_p256,
  ec_t97,
  generic1271,
  hec2_b103,
  surf127eps,
  tzv_b103x3,
} from 'tracezero/research';
import type { Suite } from '../suite.js';

const PUBLISHED: Record<string, number> = {
  // Barreto et al., section 6.2: the loop alone.
  'ec_b239 etaTHlv': (7 * (239 + 1)) / 2 + 1,
  // Kerins et al.: 2 for the factor and 13 to multiply by it, in each step of the loop.
  'ec_t97 kwon': (2 + 13) * 97,
  // Costello: for each bit of the scalar.
  'ec_p256 multiply': 10 * 256,
  'x25519 getSharedSecret': 10 * 255,
  'generic1271 multiply': 50 * 254,
  'kummer1271 getSharedSecret': 25 * 250,
  // Thomé and Gaudry: 9S + 10M + 6sM for each bit.
  'surf127eps getPublicKey': 25 * 256,
};

interface Operation {
  readonly set: ParameterSet;
  readonly label: string;
  readonly run: () => unknown;
}

/** The inputs are fixed, so that every run gives the same counts. */
const OPTIONS = { dst: 'tracezero bench' };
const [ONE, TWO] = [1, 2].map((byte) => new Uint8Array(32).fill(byte));

function pairings(set: PairingGroup): Operation[] {
  const [P, Q] = [ONE, TWO].map((seed) => set.hashToPoint(seed, OPTIONS));
  return set.algorithms.map((algorithm) => ({
    set,
    label: algorithm,
    run: () => set.pairing(P, Q, { algorithm }),
  }));
}

function degeneratePairings(set: typeof hec2_b103): Operation[] {
  const [P, Q] = [ONE, TWO].map((seed) => set.hashToDegenerate(seed, OPTIONS));
  return set.algorithms.map((algorithm) => ({
    set,
    label: `${algorithm}, degenerate`,
    run: () => set.pairDegenerate(P, Q, { algorithm }),
  }));
}

function multiples(set: Group, methods: Record<string, MultiplyOptions> = {}): Operation[] {
  const [P, k] = [set.hashToPoint(ONE, OPTIONS), set.hashToScalar(TWO, OPTIONS)];
  return [
    { set, label: 'multiply', run: () => P.multiply(k) },
    ...Object.entries(methods).map(([name, method]) => ({
      set,
      label: `multiply, ${name}`,
      run: () => P.multiply(k, method),
    })),
  ];
}

function sharedSecret(set: KeyExchange): Operation {
  const { publicKey } = set.keygen(ONE);
  return { set, label: 'getSharedSecret', run: () => set.getSharedSecret(TWO, publicKey) };
}

function operations(): Operation[] {
  return [
    ...[ec_b239, tzv_b103x3, ec_t97, hec2_b103].flatMap(pairings),
    ...degeneratePairings(hec2_b103),
    ...multiples(hec2_b103, { 'w-NAF': { recoding: 'wnaf' } }),
    ...multiples(tzv_b103x3, { unsplit: { split: false } }),
    ...multiples(ec_p256),
    ...multiples(generic1271),
    ...multiples(bk4glv, {
      binary: { recoding: 'binary', split: false },
      'split, binary': { recoding: 'binary', split: true },
    }),
    ...[x25519, kummer1271, surf127eps].map(sharedSecret),
    { set: surf127eps, label: 'getPublicKey', run: () => surf127eps.getPublicKey(TWO) },
  ];
}

export const suite: Suite = {
  name: 'field-operations',
  title: 'Operations in the base field, counted by an instrumented build',
  publishedUnit:
    "the paper's count of products: for a pairing, in its loop alone; for a multiple, with the squarings",
  rows: ({ countFields }) =>
    countFields === undefined
      ? []
      : operations().map(({ set, label, run }) => {
          const name = `${set.name} ${label}`;
          return { name, run, counts: countFields(set, run), published: PUBLISHED[name] };
        }),
};
