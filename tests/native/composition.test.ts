/** What the compiler has to refuse, and that the prime sets can stand on the plain field. */
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { planSet, planSets } from '../../core_c/build/plan.js';
import { installToolchain, syntaxFlags, tool } from '../../core_c/build/toolchain.js';
import { writeVariant } from '../../core_c/build/unit.js';
import { isPrimeSet, onFullWords } from '../../core_c/build/variants.js';

beforeAll(installToolchain);

function compile(set, variant) {
  const folder = writeVariant(set, variant);
  return tool('clang', [
    ...syntaxFlags(folder),
    '-msimd128',
    '-Werror',
    '-fsyntax-only',
    join(folder, 'unit.c'),
  ]);
}

test.for(['ec_p256', 'bk4glv', 'ec_b163', 'ec_t97', 'hec3_s29'])(
  '%s does not compile as a constant-time set',
  async (name) => {
    const set = await planSet(name);
    const claimed = { ...set, security: { ...set.security, constantTime: true } };
    await expect(compile(claimed, 'claimed')).rejects.toThrow(
      /variable time, and this set is constant-time/,
    );
  },
);

test.for([
  ['FQ_BINARY', 'base field'],
  ['FE_PRODUCT_KARATSUBA', 'product in the extension'],
  ['CURVE_SUPERSINGULAR_BINARY', 'group law'],
  ['SUBGROUP_ANY_VAR', 'subgroup'],
  ['POINT_RUBIN_SILVERBERG', 'encoding of points'],
  ['GT_BINARY_TOWER4', 'tower'],
  ['PAIRING_BINARY', 'pairing'],
])('without %s, a contract stops the build', async ([name, contract]) => {
  const set = await planSet('tzv_b79x3');
  const parts = set.parts.map(({ defines: { [name]: _, ...defines } = {}, exports }) => ({
    defines,
    exports,
  }));
  await expect(compile({ ...set, parts }, 'unnamed')).rejects.toThrow(
    `config.h names no ${contract}`,
  );
});

// The group law of ed25519 is written on the lanes of its own field.
const primeSets = (await planSets()).filter((set) => isPrimeSet(set) && set.name !== 'ed25519');

test.concurrent.for(primeSets.map((set) => [set.name, set]))(
  '%s compiles on full words',
  async ([, set]) => {
    const plain = await onFullWords(set);
    expect(plain.parts.some(({ defines }) => defines?.FQ_FULL_WORDS)).toBe(true);
    expect(await compile(plain, 'full-words')).toBe('');
  },
);
