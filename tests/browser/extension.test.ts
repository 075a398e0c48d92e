/** A Firefox extension's content script may not view the bytes that the page's APIs give it. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../core_c/build/paths.js';
import { launchFirefox, serve } from '../support/browser.js';

const CONTENT_SCRIPT = `
  import { createBox, parseKey, qdsa, toHex, x25519 } from './bindings/index.js';

  async function run() {
    const encoded = (text) => new TextEncoder().encode(text);
    const throughBlob = (bytes) => new Blob([bytes]).arrayBuffer();
    const [message, box] = [encoded('hi'), createBox(x25519)];
    const [signer, bob] = [qdsa.keygen(encoded('s'.repeat(32))), x25519.keygen()];
    const sealed = box.seal(message, bob.publicKey, { aad: message });
    const stored = new Uint8Array(await throughBlob(sealed));
    const secretKey = parseKey(x25519, await throughBlob(bob.secretKey), { secret: true });
    const verdict = qdsa.verify(qdsa.sign(message, signer), message, signer.publicKey);
    return verdict + ' ' + toHex(box.open(stored, secretKey, { aad: 'hi' }));
  }
  run().catch(String).then((outcome) => { document.title = outcome; });`;

test('a content script signs and opens bytes of the page', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'tracezero-extension-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const stdin = { contents: CONTENT_SCRIPT, resolveDir: ROOT };
  await build({ stdin, bundle: true, outfile: join(directory, 'content.js') });
  const scripts = [{ matches: ['http://127.0.0.1/*'], js: ['content.js'] }];
  const manifest = { manifest_version: 2, name: 'Test', version: '1', content_scripts: scripts };
  writeFileSync(join(directory, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(join(directory, 'index.html'), '<!doctype html>');

  const [server, browser] = [await serve(directory), await launchFirefox()];
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  await browser.installExtension(directory);
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.waitForFunction('document.title', { timeout: 120_000 });
  expect(await page.title()).toBe('true 6869');
});
