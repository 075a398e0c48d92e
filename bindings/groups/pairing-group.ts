import { checkBytes, checkList, checkOptions } from '../runtime/checks.js';
import { mismatch } from '../runtime/errors.js';
import { publish } from '../runtime/publish.js';
import { temporary } from '../runtime/secrets.js';
import type { PairingDescriptor } from './descriptor.js';
import { contextOf, groupMembers, randomScalarBytes, registerGroup } from './group.js';
import { Gt } from './gt.js';
import { PairingContext } from './pairing-context.js';
import type { PairingGroup } from './types.js';

/** The context behind an argument that has to be a group with a pairing. */
export function pairingContextOf(argument: string, group: unknown): PairingContext {
  const context = contextOf(argument, group);
  if (context instanceof PairingContext) return context;
  throw mismatch(argument, 'a group with a pairing', context.descriptor.name);
}

function pairing(context: PairingContext, P: unknown, Q: unknown, options?: unknown): Gt {
  const states = context.pairStates([P, Q]);
  const { algorithm } = checkOptions(options, ['algorithm']);
  const { id } = context.algorithm('options.algorithm', algorithm);
  return new Gt(context, context.core.run('pairing', context.gtLength, id, ...states));
}

function pairingProduct(context: PairingContext, pairs: unknown): Gt {
  const { core, descriptor, gtLength } = context;
  const { id } = context.algorithm('algorithm', undefined);
  const states = checkList('pairs', pairs, (pair) => context.pairStates(pair));
  let product = context.one();
  for (let start = 0; start < states.length; start += descriptor.millerBatch) {
    const batch = states.slice(start, start + descriptor.millerBatch);
    const count = Uint8Array.of(batch.length);
    product = core.run('miller_accumulate', gtLength, id, product, count, ...batch.flat());
  }
  return new Gt(context, core.run('final_power', gtLength, id, product));
}

/** The members that every pairing group has. A family spreads them into its own object. */
export function pairingMembers(context: PairingContext): PairingGroup {
  const { core, descriptor } = context;
  const group = groupMembers(context);
  let generator: Gt | undefined;
  const base = (): Gt => {
    generator ??= pairing(context, group.Point.BASE, group.Point.BASE);
    return generator;
  };
  return {
    ...group,
    lengths: Object.freeze({ ...group.lengths, gt: descriptor.gtLength }),
    algorithms: Object.freeze(descriptor.algorithms.map(({ name }) => name)),
    Gt: publish<PairingGroup['Gt']>({
      ONE: new Gt(context, context.one()),
      get BASE() {
        return base();
      },
      fromBytes(bytes) {
        const encoding = checkBytes('bytes', bytes, descriptor.gtLength);
        return new Gt(context, core.check('bytes', 'gt_decode', context.gtLength, encoding));
      },
      random: () => base().pow(temporary(randomScalarBytes(context))),
    }),
    pairing: (P, Q, options) => pairing(context, P, Q, options),
    pairingProduct: (pairs) => pairingProduct(context, pairs),
    millerLoops(algorithm) {
      const { legs, steps } = context.algorithm('algorithm', algorithm);
      return { loops: legs, steps };
    },
  };
}

/** The generated file of a set calls this, and names `G`. */
export function definePairingGroup<G extends PairingGroup>(descriptor: PairingDescriptor): G {
  const context = new PairingContext(descriptor);
  return registerGroup(pairingMembers(context), context);
}
