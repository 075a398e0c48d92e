/** An app pays only for what it imports. */
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ed25519, kummer1271, x25519 } from 'tracezero';
import { expect, test } from 'vitest';
import { ROOT } from '../../core_c/build/paths.js';

async function bundle(names) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export { ${names} } from './bindings/index.js';`, resolveDir: ROOT },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const sources = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
  return { code: Buffer.from(outputFiles[0].contents), sources: sources.join('\n') };
}

test.each([
  ['x25519', 17, x25519],
  ['kummer1271', 18, kummer1271],
  ['ed25519', 22, ed25519],
])(
  'an app that imports only %s works, and is under %i KB gzipped',
  async (name, kilobytes, scheme) => {
    const { code } = await bundle(name);
    expect(gzipSync(code).length).toBeLessThan(1000 * kilobytes);

    const app = await import(`data:text/javascript;base64,${code.toString('base64')}`);
    const seed = new Uint8Array(32).fill(7);
    expect(app[name].keygen(seed)).toEqual(scheme.keygen(seed));
  },
);

test.each([
  ['createBox, aes128Gcm', 'createBox', /aes\.js/],
  ['parseKey', 'x25519, ed25519, createBox', /@scure|key-formats/],
  ['ed25519', 'x25519, parseKey, formatKey', /main\/ed25519/],
])('what %s brings is not in an app of %s', async (needing, others, source) => {
  expect((await bundle(needing)).sources).toMatch(source);
  expect((await bundle(others)).sources).not.toMatch(source);
});
