/** Builds a list of sums from adders with two inputs, sharing what the sums have in common. */
import { CONSTANT } from '../sums.js';
import type { Term } from '../types.js';
import { declare, instance, literal } from './syntax.js';

/** The adder a + sign·b, and the sums that it would serve. */
interface Pair {
  readonly a: string;
  readonly b: string;
  readonly sign: number;
  readonly depth: number;
  readonly users: Map<string, number>[];
}

/** The pair that the most sums contain (Paar, 1997). Of those, the shallowest keeps paths short. */
function bestPair(sums: Map<string, number>[], depths: Map<string, number>): Pair | undefined {
  const pairs = new Map<string, Pair>();
  for (const sum of sums) {
    for (const [a, signOfA] of sum) {
      for (const [b, signOfB] of sum) {
        if (a >= b) continue;
        const sign = signOfA * signOfB;
        const key = [a, b, sign].join();
        const depth = 1 + Math.max(depths.get(a) ?? 0, depths.get(b) ?? 0);
        const pair = pairs.get(key) ?? { a, b, sign, depth, users: [] };
        pair.users.push(sum);
        pairs.set(key, pair);
      }
    }
  }
  return [...pairs.values()].sort(
    (p, q) => q.users.length - p.users.length || p.depth - q.depth,
  )[0];
}

/** Such as "t0 + t2 - 1". */
export function sumText(terms: readonly Term[]): string {
  const text = terms.map(({ register, sign }) => `${sign === 1 ? '+' : '-'} ${register}`).join(' ');
  return text.replace(/^\+ /, '').replace(/^- /, '-') || '0';
}

/** The statements that drive each named wire with its sum, which has at least one term. */
export function adders(degree: number, outputs: ReadonlyMap<string, readonly Term[]>): string[] {
  const wireOf = (name: string): string => (name === CONSTANT ? literal(degree, 1n) : name);
  const sums = [...outputs.values()].map(
    (terms) => new Map<string, number>(terms.map(({ register, sign }) => [wireOf(register), sign])),
  );
  const depths = new Map<string, number>();
  const gates: string[] = [];
  for (let pair = bestPair(sums, depths); pair; pair = bestPair(sums, depths)) {
    const { a, b, sign, depth, users } = pair;
    const result = `s${depths.size}`;
    const [type, name] = sign === 1 ? ['kwon_add', 'add'] : ['kwon_subtract', 'subtract'];
    gates.push(instance(type, `${name}_${result}`, { a, b, result }));
    depths.set(result, depth);
    for (const sum of users) {
      sum.set(result, sum.get(a) as number);
      sum.delete(a);
      sum.delete(b);
    }
  }
  const drivers = [...outputs].map(([result, terms], i) => {
    const [[a, sign]] = sums[i];
    const driver =
      sign === 1
        ? `assign ${result} = ${a};`
        : instance('kwon_negate', `negate_${result}`, { a, result });
    return `// ${sumText(terms)}\n${driver}`;
  });
  return [
    declare('wire', { width: 2 * degree, names: [...depths.keys()] }),
    ...gates,
    '',
    ...drivers,
  ];
}
