import {
  codecs,
  Figure,
  NumberField,
  Panes,
  Readout,
  Stepper,
  useUrlState,
} from '../../components/index.js';
import { Bits } from '../../toys/bits.js';
import {
  hidden,
  inverseRow,
  type LaneRow,
  Lanes,
  pointRow,
  rowsOf,
  transformRow,
} from './lanes.js';
import { B, lanesText, ORDER, surface } from './toy.js';

const MAX_SCALAR = 65_535;

const IDENTITY = pointRow('O', surface.identity);
const BASE = pointRow('B', B);
const CONSTANTS = [IDENTITY, transformRow(IDENTITY), BASE].flatMap((row) => [row, inverseRow(row)]);

export function LadderFigure() {
  const [k, setK] = useUrlState('k', 45, codecs.integer(1, MAX_SCALAR));
  const [wanted, setStep] = useUrlState('step', 3, codecs.integer(0, 16));
  const { value, steps } = surface.multiply(B, BigInt(k));
  const step = Math.min(wanted, steps.length);
  const rungs = [{ multiple: 0n, low: surface.identity, high: B }, ...steps];

  // Before the first step, the tables show what it will work on.
  const index = Math.max(step - 1, 0);
  const [before, after] = [rungs[index], rungs[index + 1]].map(({ multiple, low, high }) => [
    pointRow(`${multiple}B`, low),
    pointRow(`${multiple + 1n}B`, high),
  ]);
  const { bit, doubling, addition } = steps[index];
  const reveal = (rows: LaneRow[]) => (step > 0 ? rows : rows.map(hidden));
  const terms = [before[1 - bit], before[bit]];

  const wraps = k % ORDER === 0 ? ` That is the identity, because B has order ${ORDER}.` : '';
  const zero = value[0] === 0n ? ' Its first lane is 0, so a later one is made 1.' : '';
  const end =
    step === steps.length ? ` No bits are left: ${k}B = ${lanesText(value)}.${wraps}${zero}` : '';
  const description =
    step === 0
      ? `The ladder starts with the identity 0B = ${lanesText(surface.identity)} and 1B = ${lanesText(B)}.`
      : `The bit is ${bit}, so double ${before[bit].name} to get ${after[bit].name}, and add ${before[0].name} and ${before[1].name} to get ${after[1 - bit].name}. The two still differ by B.${end}`;
  return (
    <Figure
      title="The ladder, modulo 433"
      hint="Step through the bits of k. Press a row’s name for its arithmetic."
      description={description}
      controls={
        <>
          <NumberField
            label="Scalar k"
            integer
            min={1}
            max={MAX_SCALAR}
            value={k}
            onChange={setK}
          />
          <Readout items={[['k in binary', <Bits key="bits" of={k} current={step - 1} />]]} />
        </>
      }
      stepper={
        <Stepper
          label="Ladder step"
          step={step}
          last={steps.length}
          onChange={setStep}
          intervalMs={1500}
        />
      }
      legend={[
        ['pale', 'blue', 'a bar shows the size of its number, from 0 to 432'],
        ['bar', 'blue', 'the bit of k that this step reads'],
      ]}
      working={
        <div class="columns">
          <Readout
            items={[
              [
                'The lower multiple so far',
                rungs
                  .slice(0, step + 1)
                  .map(({ multiple }) => multiple)
                  .join(' → '),
              ],
            ]}
          />
          <Lanes title="The constants" tone="muted" rows={CONSTANTS} />
        </div>
      }
    >
      <Panes
        active="Double"
        panes={{
          Double: (
            <Lanes
              title="Double"
              tone="blue"
              rows={[
                before[bit],
                ...reveal(rowsOf([before[bit]], doubling, ['1/H(O)', '1/O'], after[bit])),
              ]}
            />
          ),
          Add: (
            <Lanes
              title="Add"
              tone="orange"
              rows={[
                ...terms,
                ...reveal(rowsOf(terms, addition, ['1/H(O)', '1/B'], after[1 - bit])),
              ]}
            />
          ),
        }}
      />
    </Figure>
  );
}
