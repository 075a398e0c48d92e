import { type KwonSimulation, scheduleKwon, simulateKwon, toVerilog } from 'tracezero/hardware';
import { ec_t97 } from 'tracezero/research/ec_t97';
import { ec_t127 } from 'tracezero/research/ec_t127';
import { serve } from '../../worker-calls.js';
import { type Design, MULTIPLIER_COUNTS } from './design.js';

/** Either group, with the two points that the page pairs. */
function inputsOf(set: Design['set']) {
  const group = (set === 'ec_t97' ? ec_t97 : ec_t127) as Parameters<typeof simulateKwon>[0];
  return [group, group.Point.BASE, group.Point.BASE.double()] as const;
}

let last: { key: string; simulation: KwonSimulation } | undefined;

/** The one trace behind the diagram, the listing, the timeline and the download. */
function simulationOf(design: Design): KwonSimulation {
  const key = JSON.stringify(design);
  if (last?.key !== key) {
    const { set, isFaulty, ...settings } = design;
    const faultyMultiplier = isFaulty ? 1 : undefined;
    last = { key, simulation: simulateKwon(...inputsOf(set), { ...settings, faultyMultiplier }) };
  }
  return last.simulation;
}

function textFile(text: string): Blob {
  return new Blob([text], { type: 'text/plain' });
}

const curves = new Map<string, number[]>();

const functions = {
  run(design: Design) {
    const { cycles, publishedCycles, microseconds, phases, steps, units, value } =
      simulationOf(design);
    const [group, P, Q] = inputsOf(design.set);
    const { degree } = group.params.field as { degree: number };
    const expected = group.pairing(P, Q).toCoefficients();
    return {
      design,
      degree,
      cycles,
      publishedCycles,
      microseconds,
      phases,
      steps,
      units,
      value,
      expected,
    };
  },

  stateAt: (design: Design, cycle: number) => simulationOf(design).stateAt(cycle),

  vcd: (design: Design, accumulators: boolean) =>
    textFile(simulationOf(design).toVcd({ accumulators })),

  verilog: (design: Design) =>
    textFile(toVerilog(inputsOf(design.set)[0], simulationOf(design).settings)),

  /** The Verilog never has the broken wire, so its testbench expects the right value. */
  testbench: (design: Design) =>
    textFile(simulationOf({ ...design, isFaulty: false }).toTestbench()),

  /** The cycles for each number of multipliers. */
  curve({ set, schedule, combinerCycles }: Design, digitSize: number) {
    const key = [set, schedule, combinerCycles, digitSize].join();
    const [group] = inputsOf(set);
    const cycles =
      curves.get(key) ??
      MULTIPLIER_COUNTS.map(
        (multipliers) =>
          scheduleKwon(group, { schedule, digitSize, multipliers, combinerCycles }).cycles,
      );
    curves.set(key, cycles);
    return { digitSize, cycles };
  },
};

export type Simulator = typeof functions;
export type Run = ReturnType<Simulator['run']>;

serve(functions);
