/** `pool.pairingSync`: the calling thread runs one share, and hands the others over in slots. */
import { Gt } from '../../groups/pairing/gt.js';
import { anyPairingContextOf } from '../../groups/pairing/pairing-group.js';
import { checkInteger, checkOptions } from '../../runtime/checks.js';
import { checkCallback } from '../options.js';
import type { Scheduler } from '../scheduler.js';
import { hasStoredLines, mostShares } from '../shares.js';
import type { SyncPairingOptions } from '../types.js';
import { Crew } from './crew.js';
import { Pace } from './pace.js';
import { pairTogether } from './shared-pairing.js';

export function createPairingSync(scheduler: Scheduler, cores: number, sharedMemory: boolean) {
  const pace = new Pace();
  const mostThreads = scheduler.workers + 1;

  return (group: unknown, P: unknown, Q: unknown, options?: unknown): Gt => {
    const context = anyPairingContextOf('group', group);
    const states = context.pairStates([P, Q]);
    const given = checkOptions(options, ['algorithm', 'threads', 'onLeg']);
    const algorithm = context.algorithm('options.algorithm', given.algorithm);
    const onLeg = checkCallback<SyncPairingOptions['onLeg']>('options.onLeg', given.onLeg);
    const { threads: asked } = given;
    const most = Math.min(mostThreads, cores);
    let threads: number;
    if (asked !== undefined) threads = checkInteger('options.threads', asked, 1, mostThreads);
    else threads = pace.threads(algorithm, most);
    scheduler.assertOpen();

    const { core, gtStateLength } = context;
    const canShare = sharedMemory && !hasStoredLines(context, states);
    const wanted = canShare ? Math.min(threads, mostShares(algorithm)) - 1 : 0;
    const helpers = scheduler.helpers(core.module, wanted);
    if (helpers.length === 0 && !onLeg) {
      const start = performance.now();
      const value = new Gt(context, core.run('pairing', gtStateLength, algorithm.id, ...states));
      const end = performance.now();
      if (canShare) pace.recordTime(algorithm, end - start, end);
      return value;
    }

    const crew = new Crew(core, helpers);
    const { value, loopMs, legs } = pairTogether(crew, { context, algorithm, states });
    if (canShare) pace.recordTime(algorithm, loopMs, crew.endMs);
    if (helpers.length > 0) pace.recordSharing(crew.gained);
    // Only now, so that a callback neither delays a share nor finds a slot in use.
    for (const leg of legs) onLeg?.(leg);
    return value;
  };
}
