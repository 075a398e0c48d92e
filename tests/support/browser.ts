import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';

/** The headers that give a page shared memory. */
export const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

function findProgram(name) {
  const found = process.env.PATH.split(delimiter)
    .map((directory) => join(directory, name))
    .find(existsSync);
  if (!found) throw new Error(`${name} is not installed: run scripts/install-debian.sh ${name}`);
  return found;
}

/** Debian's Chromium, driven by Playwright. */
export function launchChromium() {
  return chromium.launch({ executablePath: findProgram('chromium') });
}

/** Debian's Firefox, driven by Puppeteer: Playwright needs a patched one. */
export function launchFirefox() {
  const executablePath = findProgram('firefox-esr');
  return puppeteer.launch({ browser: 'firefox', executablePath, protocolTimeout: 600_000 });
}

/** Serves a directory under `base` on a free port of the loopback interface. */
export async function serve(directory, { base = '/', headers = {} } = {}) {
  const files = sirv(directory, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
