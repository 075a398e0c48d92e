/** The circuits of ../circuits.ts in Verilog, and the small parts that the wiring is made of. */
import type { TernaryField } from '../trits.js';
import { bitsFor, literal } from './syntax.js';

/** Verilog-2005 has no packages, so each module declares these for its own width. */
function negFunction(trits: number): string {
  const element = `[${2 * trits - 1}:0]`;
  return `// Negating a trit swaps its two bits.
  localparam ${element} LOW_BITS = {${trits}{2'b01}};
  function ${element} neg(input ${element} p);
    neg = (p & LOW_BITS) << 1 | p >> 1 & LOW_BITS;
  endfunction`;
}

function sumFunctions(trits: number): string {
  const element = `[${2 * trits - 1}:0]`;
  return `${negFunction(trits)}

  // Trit by trit: 0 + q = q, p + 0 = p, p + p = -p, and 1 + 2 = 0.
  function ${element} add(input ${element} p, input ${element} q);
    reg ${element} minus_p, minus_q;
    begin
      minus_p = neg(p);
      minus_q = neg(q);
      add = q & ~(p | minus_p) | p & ~(q | minus_q) | minus_p & minus_q;
    end
  endfunction`;
}

function scaleFunction(trits: number): string {
  const element = `[${2 * trits - 1}:0]`;
  return `function ${element} scale(input [1:0] trit, input ${element} p);
    scale = (trit[0] ? p : 0) | (trit[1] ? neg(p) : 0);
  endfunction`;
}

/** `low + high·z^m` modulo f, where z^m is a sum of a few low powers. */
function folded({ taps }: TernaryField, low: string, high: string): string {
  const terms = taps.map(({ power, factor }) => {
    const signed = factor === 1 ? high : `neg(${high})`;
    return power === 0 ? signed : `${signed} << ${2 * power}`;
  });
  return `add(${low}, ${terms.reduce((sum, term) => `add(${sum}, ${term})`)})`;
}

/** The sum of `terms`, as a balanced tree. */
function tree(terms: readonly string[], depth = 0): string {
  if (terms.length === 1) return terms[0];
  const half = Math.ceil(terms.length / 2);
  const halves = [terms.slice(0, half), terms.slice(half)].map((part) => tree(part, depth + 1));
  return `add(${halves.join(`,\n${' '.repeat(14 + 4 * depth)}`)})`;
}

export function multiplierText(field: TernaryField, digitSize: number): string {
  const m = field.degree;
  const padded = Math.ceil(m / digitSize) * digitSize;
  const [element, wide] = [m, m + digitSize].map((trits) => `[${2 * trits - 1}:0]`);
  const padding = padded === m ? 'c' : `{${2 * (padded - m)}'b0, c}`;
  const rows = Array.from({ length: digitSize }, (_, i) => {
    const row = `scale(digits[${2 * (padded - digitSize + i)} +: 2], wide)`;
    return i === 0 ? row : `${row} << ${2 * i}`;
  });
  return `// Multiplies a by c in ${padded / digitSize} ticks. Each takes in one digit of c, from the top:
// accumulator = accumulator * z^${digitSize} + a * digit mod f. The result is there during the last tick.
module kwon_multiplier (
  input wire clk, load, tick,
  input wire ${element} a, c,
  output reg ${element} result
);
  ${sumFunctions(m + digitSize)}

  ${scaleFunction(m + digitSize)}

  reg ${element} factor, accumulator;
  reg [${2 * padded - 1}:0] digits;
  reg ${wide} wide, sum;

  always @* begin
    wide = {${2 * digitSize}'b0, factor};
    sum = ${tree([...rows, `{accumulator, ${2 * digitSize}'b0}`])};
    // The trits from z^${m} up fold back, and are too few to overflow again.
    sum = ${folded(field, 'sum', `sum >> ${2 * m}`)};
    result = sum${element};
  end

  always @(posedge clk)
    if (load) begin
      factor <= a;
      digits <= ${padding};
      accumulator <= 0;
    end else if (tick) begin
      digits <= digits << ${2 * digitSize};
      accumulator <= result;
    end
endmodule`;
}

export function cuberText(field: TernaryField): string {
  const m = field.degree;
  const [element, wide] = [m, 3 * m].map((trits) => `[${2 * trits - 1}:0]`);
  const folds = Math.ceil((2 * m) / (m - Math.max(...field.taps.map(({ power }) => power))));
  return `// Cubes once each tick. In characteristic 3 that only moves trit i to place 3i, and reduces.
module kwon_cuber (
  input wire clk, load, tick,
  input wire ${element} a,
  output wire ${element} result
);
  ${sumFunctions(3 * m)}

  function ${element} cube(input ${element} p);
    reg ${wide} spread, high;
    integer i;
    begin
      spread = 0;
      for (i = 0; i < ${m}; i = i + 1) spread[6*i +: 2] = p[2*i +: 2];
      for (i = 0; i < ${folds}; i = i + 1) begin
        high = spread >> ${2 * m};
        spread = ${folded(field, `{${4 * m}'b0, spread${element}}`, 'high')};
      end
      cube = spread${element};
    end
  endfunction

  reg ${element} accumulator;
  assign result = tick ? cube(accumulator) : accumulator;

  always @(posedge clk) accumulator <= load ? a : result;
endmodule`;
}

export function inverterText(field: TernaryField): string {
  const m = field.degree;
  const [element, wide] = [m, m + 1].map((trits) => `[${2 * trits - 1}:0]`);
  const modulus = field.modulus.reduceRight((value, trit) => 3n * value + BigInt(trit), 0n);
  const top = (name: string, power = m): string => `${name}[${2 * power} +: 2]`;
  const cofactor = (name: string): string => `{2'b0, ${name}${element}}`;
  return `// Inverts in ${2 * m} ticks, by Euclid's algorithm on f and a with one shift each tick. The remainders
// r and s are aligned at z^${m}, gap is the difference of their degrees, and u and v are their cofactors.
module kwon_inverter (
  input wire clk, load, tick,
  input wire ${element} a,
  output wire ${element} result
);
  ${sumFunctions(m + 1)}

  ${scaleFunction(m + 1)}

  localparam ${wide} F = ${literal(m + 1, modulus)};

  function ${wide} times_z(input ${wide} p);
    times_z = add(p << 2, scale(${top('p', m - 1)}, neg(F)));
  endfunction

  function ${wide} over_z(input ${wide} p);
    over_z = add(p, scale(p[1:0], ${field.modulus[0] === 1 ? 'neg(F)' : 'F'})) >> 2;
  endfunction

  reg ${wide} r, s, u, v;
  reg [${bitsFor(2 * m) - 1}:0] gap;

  // 1 and 2 are their own inverses, so the quotient of the top trits is their product.
  wire [1:0] minus_quotient = ${top('r')} == 2'd2 ? ${top('s')} : {s[${2 * m}], s[${2 * m + 1}]};
  wire ${wide} next_s = add(s, scale(minus_quotient, r)) << 2;
  wire ${wide} next_v = add(v, scale(minus_quotient, u));
  wire ${wide} inverse = ${top('r')} == 2'd2 ? neg(u) : u;
  assign result = inverse${element};
  wire unused_top = |${top('inverse')};

  always @(posedge clk)
    if (load) begin
      r <= ${cofactor('a')};
      s <= F;
      u <= 1;
      v <= 0;
      gap <= 0;
    end else if (tick) begin
      if (${top('r')} == 0) begin
        r <= r << 2;
        u <= times_z(u);
        gap <= gap + 1;
      end else if (gap == 0) begin
        r <= next_s;
        s <= r;
        u <= times_z(next_v);
        v <= u;
        gap <= 1;
      end else begin
        s <= next_s;
        u <= over_z(u);
        v <= next_v;
        gap <= gap - 1;
      end
    end
endmodule`;
}

export function partsText(degree: number): string {
  const width = 2 * degree;
  const element = `[${width - 1}:0]`;
  return `module kwon_add (
  input wire ${element} a, b,
  output wire ${element} result
);
  ${sumFunctions(degree)}

  assign result = add(a, b);
endmodule

// Only wires.
module kwon_negate (
  input wire ${element} a,
  output wire ${element} result
);
  ${negFunction(degree)}

  assign result = neg(a);
endmodule

module kwon_subtract (
  input wire ${element} a, b,
  output wire ${element} result
);
  wire ${element} minus_b;
  kwon_negate negate (.a(b), .result(minus_b));
  kwon_add add (.a(a), .b(minus_b), .result(result));
endmodule

// Passes on option i while bit i of choice is set. Option 0 is in the lowest bits.
module kwon_select #(parameter N = 2) (
  input wire [N-1:0] choice,
  input wire [N*${width}-1:0] options,
  output reg ${element} chosen
);
  integer i;
  always @* begin
    chosen = 0;
    for (i = 0; i < N; i = i + 1) chosen = chosen | (choice[i] ? options[i*${width} +: ${width}] : 0);
  end
endmodule

// Takes in source i at a clock at which bit i of write is set. Source 0 is in the lowest bits.
module kwon_register #(parameter N = 1) (
  input wire clk,
  input wire [N-1:0] write,
  input wire [N*${width}-1:0] sources,
  output reg ${element} value
);
  function ${element} chosen(input [N*${width}-1:0] options);
    integer i;
    begin
      chosen = 0;
      for (i = 0; i < N; i = i + 1)
        chosen = chosen | (N == 1 || write[i] ? options[i*${width} +: ${width}] : 0);
    end
  endfunction

  always @(posedge clk) if (|write) value <= chosen(sources);
endmodule`;
}
