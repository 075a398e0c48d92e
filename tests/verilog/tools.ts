/** Needs Debian's `iverilog`, `verilator` and `yosys`, which `npm run test:hardware` installs. */
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs a shell command in a new folder that holds these files. */
export async function runWith(files, command) {
  const cwd = await mkdtemp(join(tmpdir(), 'tracezero-verilog-'));
  try {
    for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, name), text);
    return await new Promise((resolve) => {
      execFile('sh', ['-c', command], { cwd, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
        resolve({ status: error ? error.code : 0, output: stdout + stderr }),
      );
    });
  } finally {
    await rm(cwd, { recursive: true });
  }
}

export function icarus(design, testbench) {
  const files = { 'kwon.v': design, 'kwon_tb.v': testbench };
  return runWith(files, 'iverilog -g2005 -Wall -o kwon kwon.v kwon_tb.v && vvp kwon');
}
