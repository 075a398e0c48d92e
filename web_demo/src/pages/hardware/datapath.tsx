/** The registers and units between their two buses. Any of them can be chosen for a closer look. */
import type { ComponentChildren } from 'preact';
import type { KwonState, UnitKind, UnitState } from 'tracezero/hardware';
import { describeUnit, percent, toneOfLine, typeset } from './words.js';
import type { Run } from './worker.js';

const ROWS: readonly (readonly [string, readonly UnitKind[]])[] = [
  ['Multipliers', ['multiplier']],
  ['Cubers', ['cuber']],
  ['Sums and inverse', ['adder', 'combiner', 'inverter']],
];
const T = 't0 t1 t2 t3 t4 t5';
const LOOP_REGISTERS = `alpha beta x y d mu g0 g1 g2 ${T}`.split(' ');
const FINAL_REGISTERS = `n0 n1 n2 u0 u1 u2 v0 v1 v2 k0 k1 k2 ${T} w`.split(' ');
/** Where the units leave their results, for the adder and the combiner to pick up. */
const RESULT_REGISTERS = Object.entries({ p: 18, c: 6, q: 2 }).flatMap(([name, size]) =>
  Array.from({ length: size }, (_, i) => `${name}${i}`),
);

function tritsOf(value: bigint, degree: number): string {
  return value.toString(3).padStart(degree, '0');
}

/** A bar for each trit, highest power first: none for 0, half height for 1, full height for 2. */
function Trits({ value, degree }: { value: bigint | undefined; degree: number }) {
  const trits = value === undefined ? [] : [...tritsOf(value, degree)];
  const outline = trits.map((trit, i) => `V${2 - Number(trit)}H${i + 1}`).join('');
  return (
    <svg class="trits" viewBox={`0 0 ${degree} 2`} preserveAspectRatio="none" aria-hidden="true">
      <path d={`M0 2${outline}V2Z`} />
    </svg>
  );
}

/** A row of the diagram. Its arrows light up in a cycle in which their bus carries something. */
function Row(props: { title: string; left: boolean; right: boolean; children: ComponentChildren }) {
  return (
    <div class="row">
      <span class="wire" data-live={props.left} />
      <div class="block">
        <span class="eyebrow">{props.title}</span>
        {props.children}
      </div>
      <span class="wire" data-live={props.right} />
    </div>
  );
}

interface DatapathProps {
  run: Run;
  state: KwonState;
  chosen: string;
  onChoose(name: string): void;
}

export function Datapath({ run, state, chosen, onChoose }: DatapathProps) {
  const { cycle, units, registers } = state;
  const isReading = ({ operation }: UnitState): boolean => operation?.start === cycle;
  const isWriting = ({ operation }: UnitState): boolean => operation?.end === cycle + 1;
  const inLoop = cycle < run.cycles - run.phases.finalPower;

  function part(name: string, label: string, line: number | undefined, value: bigint | undefined) {
    return (
      <label
        key={name}
        class={`part tone-${line === undefined ? 'muted' : toneOfLine(line)}`}
        data-busy={line !== undefined}
      >
        <input type="radio" name="part" checked={name === chosen} onChange={() => onChoose(name)} />
        <span>{label}</span>
        <Trits value={value} degree={run.degree} />
      </label>
    );
  }

  function register(name: string) {
    const writer = units.find((unit) => isWriting(unit) && unit.operation?.writes.includes(name));
    return part(name, typeset(name), writer?.operation?.line, registers[name]);
  }

  return (
    <fieldset
      class="datapath"
      aria-label="Registers and units"
      data-reading={units.some(isReading)}
      data-writing={units.some(isWriting)}
    >
      <Row title="Registers" left={units.some(isReading)} right={units.some(isWriting)}>
        <div class="registers">{(inLoop ? LOOP_REGISTERS : FINAL_REGISTERS).map(register)}</div>
        <span class="eyebrow">Products and cubes</span>
        <div class="registers results">{RESULT_REGISTERS.map(register)}</div>
      </Row>
      {ROWS.map(([title, kinds]) => {
        const row = units.filter(({ kind }) => kinds.includes(kind));
        return (
          <Row key={title} title={title} left={row.some(isReading)} right={row.some(isWriting)}>
            <div class="units" data-few={kinds.length > 1}>
              {row.map(({ name, operation, accumulator }) =>
                part(name, name, operation?.line, accumulator),
              )}
            </div>
          </Row>
        );
      })}
    </fieldset>
  );
}

/** The chosen unit or register, in words and digits. */
export function Inspector({ run, state, chosen }: Omit<DatapathProps, 'onChoose'>) {
  const index = state.units.findIndex(({ name }) => name === chosen);
  const unit: UnitState | undefined = state.units[index];
  const value = unit ? unit.accumulator : state.registers[chosen];
  return (
    <section class="panel inspector" aria-label="The chosen part">
      {unit ? (
        <p>
          <strong>{chosen}</strong>, busy for {percent(run.units[index].utilisation)} of the run.{' '}
          {describeUnit(unit, state.cycle)}
        </p>
      ) : (
        <p>
          <strong>Register {typeset(chosen)}.</strong>{' '}
          {value === undefined ? 'Nothing has been written to it yet.' : 'Its trits:'}
        </p>
      )}
      {value !== undefined && <p class="mono">{tritsOf(value, run.degree)}</p>}
    </section>
  );
}
