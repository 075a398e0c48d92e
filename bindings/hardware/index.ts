/**
 * The characteristic 3 pairing processor of Kerins, Marnane, Popovici and Barreto (CHES 2005),
 * simulated clock by clock. It does its own arithmetic, and never computes with the C core.
 * @module
 */
import type { GroupContext } from '../groups/context.js';
import { contextOf } from '../groups/group.js';
import { Point } from '../groups/point.js';
import type * as groups from '../groups/types.js';
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkOptions,
  describe,
} from '../runtime/checks.js';
import { mismatch } from '../runtime/errors.js';
import { publish } from '../runtime/publish.js';
import { Machine } from './machine.js';
import { bank, type Curve, kwonInputs } from './program.js';
import { planKwon } from './scheduler.js';
import { TernaryField } from './trits.js';
import type { KwonOptions, KwonSchedule, KwonSet, KwonSettings, KwonSimulation } from './types.js';
import { toVcd } from './vcd.js';

export type * from './types.js';

const SETTINGS = ['digitSize', 'multipliers', 'clockMHz', 'schedule'] as const;
const MAX_DIGIT_SIZE = 32;
/** No line has more products than this. */
const MAX_MULTIPLIERS = 18;
const MIN_CLOCK_MHZ = 0.001;
const MAX_CLOCK_MHZ = 10_000;

function checkGroup(group: unknown): { context: GroupContext; curve: Curve; modulus: bigint } {
  const context = contextOf('group', group);
  checkChoice<KwonSet>('group', context.descriptor.name, ['ec_t97', 'ec_t127']);
  const { params } = group as groups.Group;
  const [field, curve] = [params.field, params.curve] as groups.Parameters[];
  const modulus = field.modulus as bigint;
  return { context, curve: { m: Number(field.degree), b: Number(curve.b) }, modulus };
}

function checkClock(value: unknown): number {
  if (typeof value === 'number' && value >= MIN_CLOCK_MHZ && value <= MAX_CLOCK_MHZ) return value;
  const got = typeof value === 'number' ? String(value) : describe(value);
  throw mismatch('options.clockMHz', `a number from ${MIN_CLOCK_MHZ} to ${MAX_CLOCK_MHZ}`, got);
}

function checkSettings(options: { [Key in keyof KwonSettings]?: unknown }): Required<KwonSettings> {
  const { digitSize = 4, multipliers = 18, clockMHz = 15, schedule = 'paper' } = options;
  return {
    digitSize: checkInteger('options.digitSize', digitSize, 1, MAX_DIGIT_SIZE),
    multipliers: checkInteger('options.multipliers', multipliers, 1, MAX_MULTIPLIERS),
    clockMHz: checkClock(clockMHz),
    schedule: checkChoice('options.schedule', schedule, ['paper', 'overlapped']),
  };
}

/**
 * The identity enters as (0, 0). Then βy = 0, so t stays in GF(q³), which the final power sends
 * to 1: the processor needs no special case.
 */
function coordinatesOf(context: GroupContext, argument: string, point: unknown) {
  Point.stateOf(context, argument, point);
  return (point as groups.Point<groups.AffinePoint>).toAffine() ?? { x: 0n, y: 0n };
}

/**
 * Works out when each unit does what, without the arithmetic: the quick way to compare designs.
 * @throws {TraceZeroError} `INVALID_ARGUMENT` for another group, or a setting out of range.
 * @example scheduleKwon(ec_t97, { multipliers: 6, digitSize: 8 }).cycles;
 */
export function scheduleKwon(
  group: groups.PairingGroup<groups.AffinePoint, KwonSet>,
  options?: KwonSettings,
): KwonSchedule {
  const { curve } = checkGroup(group);
  return planKwon(curve, checkSettings(checkOptions(options, SETTINGS))).schedule;
}

/**
 * Computes the pairing of `P` and `Q` on the simulated processor. Not constant-time.
 * @throws {TraceZeroError} `INVALID_ARGUMENT` for another group, a point of another group, or a
 * setting out of range.
 * @example const { value, cycles } = simulateKwon(ec_t97, P, Q, { schedule: 'overlapped' });
 */
export function simulateKwon<Name extends KwonSet>(
  group: groups.PairingGroup<groups.AffinePoint, Name>,
  P: groups.Point<groups.AffinePoint, NoInfer<Name>>,
  Q: groups.Point<groups.AffinePoint, NoInfer<Name>>,
  options?: KwonOptions,
): KwonSimulation {
  const { context, curve, modulus } = checkGroup(group);
  const inputs = kwonInputs(curve, coordinatesOf(context, 'P', P), coordinatesOf(context, 'Q', Q));
  const given = checkOptions(options, [...SETTINGS, 'faultyMultiplier']);
  const settings = checkSettings(given);
  const faultyUnit =
    given.faultyMultiplier === undefined
      ? undefined
      : `mul${checkInteger('options.faultyMultiplier', given.faultyMultiplier, 1, settings.multipliers)}`;

  const plan = planKwon(curve, settings);
  const machine = new Machine(new TernaryField(curve.m, modulus), plan, inputs, faultyUnit);
  const { cycles } = machine;
  const { registers } = machine.stateAt(cycles);
  return publish<KwonSimulation>({
    ...plan.schedule,
    cycles,
    value: bank('t', 6).map((name) => registers[name] as bigint),
    stateAt: (cycle) => machine.stateAt(checkInteger('cycle', cycle, 0, cycles)),
    toVcd(vcdOptions) {
      const { accumulators = true } = checkOptions(vcdOptions, ['accumulators']);
      return toVcd(machine, checkBoolean('options.accumulators', accumulators));
    },
  });
}
