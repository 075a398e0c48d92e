import type { Bytes } from '../../runtime/bytes.js';
import { checkBytes, checkList } from '../../runtime/checks.js';
import { registerSet } from '../../runtime/core.js';
import { mismatch } from '../../runtime/errors.js';
import type { ParameterSet } from '../../runtime/parameter-set.js';
import { publish } from '../../runtime/publish.js';
import { temporary } from '../../runtime/secrets.js';
import { runSteps, type Steps, step } from '../../runtime/steps.js';
import type { PairingDescriptor } from '../descriptor.js';
import { contextOf, groupMembers, registerGroup } from '../group.js';
import type { Group, PairingGroup } from '../types.js';
import { Gt } from './gt.js';
import { PairingContext } from './pairing-context.js';

/** The context behind an argument that has to be a group with a pairing. */
export function pairingContextOf(argument: string, group: unknown): PairingContext {
  const context = contextOf(argument, group);
  if (context instanceof PairingContext) return context;
  throw mismatch(argument, 'a group with a pairing', context.descriptor.name);
}

const asymmetric = /* @__PURE__ */ new WeakMap<object, PairingContext>();

/** Makes a pairing between two groups known to the pool and `useModule`. It is no group itself. */
export function registerAsymmetric<T extends ParameterSet>(set: T, context: PairingContext): T {
  asymmetric.set(set, context);
  return registerSet(set, context.core);
}

/** As {@link pairingContextOf}, but the pairing may also be one between two groups. */
export function anyPairingContextOf(argument: string, set: unknown): PairingContext {
  return asymmetric.get(set as object) ?? pairingContextOf(argument, set);
}

export function pairing(context: PairingContext, P: unknown, Q: unknown, options?: unknown): Gt {
  const states = context.pairStates([P, Q]);
  const { operation, id } = context.pairingCall(options);
  return new Gt(context, context.core.run(operation, context.gtStateLength, id, ...states));
}

/** The state of the product of the pairings of these pairs of states. */
export function* pairingProductSteps(
  context: PairingContext,
  states: readonly (readonly Bytes[])[],
): Steps<Bytes> {
  const { core, descriptor, gtStateLength } = context;
  const { id } = context.algorithm('algorithm', undefined);
  let product = context.one();
  for (let start = 0; start < states.length; start += descriptor.millerBatch) {
    const batch = states.slice(start, start + descriptor.millerBatch);
    const inputs = [id, product, Uint8Array.of(batch.length), ...batch.flat()];
    product = (yield step(core, 'miller_accumulate', gtStateLength, ...inputs)).output;
  }
  return (yield step(core, 'final_power', gtStateLength, id, Uint8Array.of(1), product)).output;
}

export function pairingProduct(context: PairingContext, pairs: unknown): Gt {
  const states = checkList('pairs', pairs, (pair) => context.pairStates(pair));
  return new Gt(context, runSteps(pairingProductSteps(context, states)));
}

/** The constructors of values, for a pairing whose arguments come from `left` and `right`. */
export function gtConstructors(
  context: PairingContext,
  left: Group,
  right: Group,
): PairingGroup['Gt'] {
  const { core, descriptor } = context;
  let generator: Gt | undefined;
  const base = (): Gt => {
    generator ??= pairing(context, left.Point.BASE, right.Point.BASE);
    return generator;
  };
  return publish<PairingGroup['Gt']>({
    ONE: new Gt(context, context.one()),
    get BASE() {
      return base();
    },
    fromBytes(bytes) {
      const encoding = checkBytes('bytes', bytes, descriptor.gtEncodingLength);
      return new Gt(context, core.check('bytes', 'gt_decode', context.gtStateLength, encoding));
    },
    random: () => base().pow(temporary(left.randomScalarBytes())),
  });
}

/** The members that every pairing group has. A family spreads them into its own object. */
export function pairingMembers(context: PairingContext): PairingGroup {
  const { descriptor } = context;
  const group = groupMembers(context);
  return {
    ...group,
    lengths: Object.freeze({ ...group.lengths, gt: descriptor.gtEncodingLength }),
    algorithms: context.algorithmNames,
    Gt: gtConstructors(context, group, group),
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
