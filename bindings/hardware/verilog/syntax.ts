/** The few shapes of Verilog text that the generator needs. */

const COLUMNS = 100;

/** Opens every file. Verilator would otherwise ask for one file for each module. */
export const PROLOGUE = `/* verilator lint_off DECLFILENAME */
\`timescale 1ns / 1ps
\`default_nettype none`;

export const EPILOGUE = '`default_nettype wire\n';

/** Signals of one width, as ports or as wires. */
export interface Signals {
  readonly width: number;
  readonly names: readonly string[];
}

export interface Module {
  readonly name: string;
  readonly comment: string;
  readonly inputs: readonly Signals[];
  readonly outputs: readonly Signals[];
  /** Whether the outputs are assigned in `always` blocks. */
  readonly hasRegOutputs?: boolean;
  readonly body: readonly string[];
}

/** The bits that hold the numbers from 0 to `max`. */
export function bitsFor(max: number): number {
  return max.toString(2).length;
}

/** A field element as a constant, with two bits for each trit. */
export function literal(degree: number, element: bigint): string {
  const bits = [...element.toString(3)].reduce((sum, trit) => 4n * sum + BigInt(trit), 0n);
  return `${2 * degree}'h${bits.toString(16)}`;
}

export function indent(lines: readonly string[]): string[] {
  return lines.flatMap((text) => text.split('\n')).map((line) => line && `  ${line}`);
}

/** `open`, the items with commas between them, and `close`, on as few lines as will do. */
export function list(open: string, items: readonly string[], close: string): string {
  const lines = [open];
  for (const [i, item] of items.entries()) {
    const text = item + (i === items.length - 1 ? close : ',');
    const joined = `${lines.at(-1)}${i === 0 ? '' : ' '}${text}`;
    if (joined.length <= COLUMNS - 6 || i === 0) lines[lines.length - 1] = joined;
    else lines.push(`    ${text}`);
  }
  return lines.join('\n');
}

export function declare(keyword: string, { width, names }: Signals, close = ';'): string {
  return list(`${keyword} [${width - 1}:0] `.replace(' [0:0]', ''), names, close);
}

export function moduleText(module: Module): string {
  const output = module.hasRegOutputs ? 'output reg' : 'output wire';
  const ports = [
    ...module.inputs.map((signals) => declare('input wire', signals, '')),
    ...module.outputs.map((signals) => declare(output, signals, '')),
  ];
  return [
    ...module.comment.split('\n').map((line) => `// ${line}`.trimEnd()),
    `module ${module.name} (`,
    ...indent([ports.join(',\n')]),
    ');',
    ...indent(module.body),
    'endmodule',
  ].join('\n');
}

export function instance(type: string, name: string, ports: Record<string, string>): string {
  const connections = Object.entries(ports).map(([port, wire]) => `.${port}(${wire})`);
  return list(`${type} ${name} (`, connections, ');');
}

/** The only instance of `kwon_NAME` is NAME, and its ports go to wires of their own names. */
export function soleInstance({ name, inputs, outputs }: Module): string {
  const ports = [...inputs, ...outputs].flatMap(({ names }) => names.map((port) => [port, port]));
  return instance(name, name.replace('kwon_', ''), Object.fromEntries(ports));
}
