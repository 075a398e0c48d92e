/** `pool.pairing`: one pairing whose Miller loops all run on workers. */
import type { Gt } from '../groups/gt.js';
import { pairingContextOf } from '../groups/pairing-group.js';
import { checkOptions } from '../runtime/checks.js';
import { checkCallback, checkSignal } from './options.js';
import type { Scheduler, Task } from './scheduler.js';
import { legsOf, MillerProduct, mostShares, shareOut } from './shares.js';
import type { PairingOptions } from './types.js';

export async function pairing(
  scheduler: Scheduler,
  cores: number,
  group: unknown,
  P: unknown,
  Q: unknown,
  options?: unknown,
): Promise<Gt> {
  const context = pairingContextOf('group', group);
  const states = context.pairStates([P, Q]);
  const given = checkOptions(options, ['algorithm', 'signal', 'onLeg']);
  const { algorithm: name } = given;
  const signal = checkSignal(given.signal);
  const onLeg = checkCallback<PairingOptions['onLeg']>('options.onLeg', given.onLeg);

  const parallel = name === undefined ? context.descriptor.poolAlgorithm : name;
  const shown = context.algorithm('options.algorithm', parallel);
  const fastest = context.algorithm('options.algorithm', undefined);
  // Only `onLeg` can tell which algorithm ran, and programs rely on the loops that it reports.
  const algorithm = name === undefined && !onLeg && fastest.divisible ? fastest : shown;
  const threads = Math.min(scheduler.workers, mostShares(shown));
  const shares = shareOut(context, algorithm, states, threads);
  // A worker that spins would take the core on which this thread has to hear the replies.
  const urgent = shares.length < cores;

  const product = new MillerProduct(context);
  try {
    return await scheduler.run<Gt>(signal, (resolve) => {
      let waiting = shares.length;
      const tasks = shares.map(
        (share): Task => ({
          ...share,
          urgent,
          done({ outputs, times }, worker) {
            product.absorb(outputs);
            if (onLeg) for (const leg of legsOf(share, times, worker)) onLeg(leg);
            if (--waiting === 0) resolve(product.finish(algorithm));
          },
        }),
      );
      return () => tasks.shift();
    });
  } finally {
    product.wipe();
  }
}
