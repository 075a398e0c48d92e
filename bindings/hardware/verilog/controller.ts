/** The controller: a microcode ROM, and three counters that walk through it. */
import { microcode, type Word } from './microcode.js';
import { bitsFor, indent, list, type Module, type Signals } from './syntax.js';
import type { Wiring } from './wiring.js';

/** The control fields, grouped by width. */
function fieldsOf({ choices }: Wiring): Signals[] {
  const widths = new Set([...choices.values()].map(({ length }) => length));
  return [...widths]
    .sort((a, b) => a - b)
    .map((width) => ({
      width,
      names: [...choices].filter(([, wires]) => wires.length === width).map(([name]) => name),
    }));
}

export function controllerModule(wiring: Wiring): Module {
  const { words, loop } = microcode(wiring.controls);
  const fields = [...fieldsOf(wiring), { width: wiring.circuits.length, names: ['tick'] }];
  // A field of one bit is a scalar, which takes no index.
  const scalars = new Set(fields.flatMap(({ width, names }) => (width === 1 ? names : [])));
  const set = (bit: string): string =>
    `${scalars.has(bit.replace('[0]', '')) ? bit.replace('[0]', '') : bit} <= 1;`;

  function entry({ actions, ticks, cycles }: Word, address: number): string[] {
    const count = wiring.circuits.length;
    const jump = `if (round != ${loop.passes}) begin address <= ${loop.first}; round <= round + 1; end`;
    return [
      `${address}: begin${address === loop.first ? ' // the loop begins' : ''}`,
      ...indent([
        ...(cycles > 1 ? [`stay <= ${cycles - 1};`] : []),
        ...(ticks ? [`tick <= ${count}'b${ticks.toString(2).padStart(count, '0')};`] : []),
        ...actions.map(
          ({ bits, comment }) => `${bits.map(set).join(' ').padEnd(36)} // ${comment}`,
        ),
        ...(address === 0 ? ['round <= 1;'] : []),
        ...(address === loop.last ? [`${jump} // the loop ends`] : []),
      ]),
      'end',
    ];
  }

  const address = `[${bitsFor(words.length + 1) - 1}:0]`;
  const longest = Math.max(...words.map(({ cycles }) => cycles));
  const outputs = ['done', ...fields.flatMap(({ names }) => names)];
  const counters = `localparam ${address} DONE = ${words.length}, IDLE = ${words.length + 1};

reg ${address} address; // of the word after the one that the outputs show
reg [${bitsFor(longest) - 1}:0] stay; // the further cycles for which they show this one
reg [${bitsFor(loop.passes) - 1}:0] round; // the pass through the loop, from 1

wire ${address} fetch = reset ? IDLE : start ? 0 : address;
`;
  const rom = [
    'address <= fetch + 1;',
    'stay <= 0;',
    list('{', outputs, '} <= 0;'),
    'case (fetch)',
    ...indent([
      ...words.flatMap(entry),
      'DONE: begin done <= 1; address <= DONE; end',
      'default: address <= IDLE;',
    ]),
    'endcase',
  ];
  return {
    name: 'kwon_controller',
    comment: `Steps through a ROM of ${words.length} words, of which ${loop.last + 1 - loop.first} form the loop. Bit i of write_R writes source i
to the register R, bit i of U_a or U_c loads option i into the unit U, and tick clocks the units.`,
    inputs: [{ width: 1, names: ['clk', 'reset', 'start'] }],
    outputs: [{ width: 1, names: ['done'] }, ...fields],
    hasRegOutputs: true,
    body: [
      counters,
      'always @(posedge clk)',
      ...indent([
        'if (reset || start || stay == 0) begin',
        ...indent(rom),
        'end else stay <= stay - 1;',
      ]),
    ],
  };
}
