import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { assert } from 'chai';
import { ROOT } from '../../core_c/build/paths.js';

/** The code blocks of one language in a Markdown page. */
export function samplesOf(page, language) {
  const block = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms');
  return Array.from(readFileSync(join(ROOT, page), 'utf8').matchAll(block), (match) => match[1]);
}

/** A comment after `console.log` claims its output, unless it starts with an article. */
const CLAIM = /console\.log\((.*\); \/\/ (?!(?:the|an?) )(.*))$/gm;

/** A claim may break off with "…", or go on after a colon, a comma or a semicolon. */
function agrees(claim, output) {
  const [start, rest] = claim.split(/ ?…/);
  if (rest !== undefined) return output.startsWith(start);
  return claim.startsWith(output) && /^($|[:,;] )/.test(claim.slice(output.length));
}

/** Runs a sample as a program of its own, on the built package, and checks what it prints. */
export async function assertRunsAsClaimed(code) {
  const claims = [];
  const marked = code.replace(
    CLAIM,
    (_, rest, claim) => `printAs(${claims.push(claim) - 1})(${rest}`,
  );
  const printAs = `function printAs(claim) {
    return (...values) => (process.stdout.write('\\0' + claim + ' '), console.log(...values), process.stdout.write('\\0'));
  }`;
  const args = ['--input-type=module', '--eval', `${marked}\n${printAs}`];
  const env = { ...process.env, FORCE_COLOR: undefined };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { cwd: ROOT, env });
  assert.equal(stderr, '');
  claims.forEach((claim, i) => {
    const printed = stdout.split('\0').find((part, at) => at % 2 === 1 && part.startsWith(`${i} `));
    const output = printed?.slice(`${i} `.length).replace(/\s+/g, ' ').trim();
    assert(
      output !== undefined && agrees(claim, output),
      `claims "${claim}", but prints "${output}"`,
    );
  });
}
