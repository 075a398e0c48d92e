import { tzv_p128x3 } from 'tracezero/research/tzv_p128x3';
import { type DigitStep, recode, splitScalar } from 'tracezero/textbook';
import {
  BigIntField,
  Button,
  Choice,
  codecs,
  Figure,
  useUrlState,
  useWidth,
  WorkedRow,
} from '../../components/index.js';
import { count, scalarText, superscript } from '../../toys/notation.js';
import type { Chosen } from './toy.js';

const METHODS = [
  { name: 'Binary', recoding: 'binary', split: false },
  { name: 'NAF', recoding: 'naf', split: false },
  { name: 'w-NAF', recoding: 'wnaf', split: false },
  { name: 'Split, binary', recoding: 'binary', split: true },
  { name: 'Split, NAF', recoding: 'naf', split: true },
  { name: 'Split, JSF', recoding: 'jsf', split: true },
  { name: 'Split, w-NAF', recoding: 'wnaf', split: true },
] as const;

const LARGE = {
  order: tzv_p128x3.order,
  eigenvalue: tzv_p128x3.params.frobeniusEigenvalue,
};
const WIDTHS = [3, 4, 5];

/** A cell for each digit, lowest on the right. Where there is room, the digit is written in it. */
function Digits({ steps, columns }: { steps: readonly DigitStep[]; columns: number }) {
  const [ref, width] = useWidth();
  const cell = Math.min(40, width / columns);
  const isRoomy = cell >= 20;
  const height = isRoomy ? 20 : 11;
  const cells = steps.flatMap(({ digits }, i) =>
    digits.map((digit, row) => ({
      digit,
      x: (columns - steps.length + i) * cell,
      y: row * (height + 1),
    })),
  );
  return (
    <div ref={ref} class="digits">
      <svg aria-hidden="true" width={width} height={(steps[0]?.digits.length ?? 1) * (height + 1)}>
        {cells.map(({ digit, x, y }) => (
          <g key={`${x} ${y}`} data-sign={Math.sign(digit)}>
            <rect {...{ x, y, height }} width={cell > 3 ? cell - 1 : cell} rx={isRoomy ? 3 : 0} />
            {isRoomy && (
              <text x={x + cell / 2} y={y + 14}>
                {scalarText(digit)}
              </text>
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}

function arithmeticOf(scalars: readonly bigint[], steps: readonly DigitStep[]): string[] {
  const sums = scalars.map((scalar, row) => {
    const terms = steps.flatMap(({ digits }, i) =>
      digits[row] === 0 ? [] : `${scalarText(digits[row])} · 2${superscript(steps.length - 1 - i)}`,
    );
    return `${scalarText(scalar)} = ${terms.join(' + ').replaceAll('+ −', '− ') || 0}`;
  });
  const additions = steps.filter((step) => step.additions > 0).map((step) => step.additions);
  return [
    ...sums,
    'Each column after the first takes a doubling.',
    `The first term is free. Additions, column by column: ${additions.join(' + ') || 0}.`,
  ];
}

export function CostFigure({ toy, k: toyScalar, onChange }: Chosen) {
  const [size, setSize] = useUrlState('size', 'toy', codecs.oneOf(['toy', 'real']));
  const [large, setLarge] = useUrlState('scalar', 3n ** 160n, codecs.bigint(0n, LARGE.order - 1n));
  const [width, setWidth] = useUrlState('w', 4, codecs.oneOf(WIDTHS));
  const isToy = size === 'toy';
  const { order, eigenvalue } = isToy
    ? { order: BigInt(toy.order), eigenvalue: BigInt(toy.eigenvalue) }
    : LARGE;
  const k = isToy ? BigInt(toyScalar) : large;
  const setK = (to: bigint) => (isToy ? onChange(Number(to)) : setLarge(to));
  const parts = splitScalar(k, eigenvalue, order).value;
  const rows = METHODS.map(({ name, recoding, split }) => ({
    name,
    scalars: split ? parts : [k],
    ...recode(split ? parts : [k], recoding, recoding === 'wnaf' ? { width } : {}),
  }));
  const columns = Math.max(1, ...rows.map(({ steps }) => steps.length));
  const [plain, best] = [rows[0], rows[rows.length - 1]].map(
    ({ value }) =>
      `${count(value.doublings, 'doubling')} and ${count(value.additions, 'addition')}`,
  );

  return (
    <Figure
      title="Counting the work"
      hint="The toy’s scalar is the k above. Press a method for its arithmetic."
      description={`Plain binary takes ${plain}. The split with w-NAF takes ${best}. Tables are not counted: JSF needs G + σG and G − σG, and w-NAF the odd multiples of G up to ${2 ** (width - 1) - 1}G, from which σ gives those of σG.`}
      legend={[
        ['bar', 'blue', 'a digit that adds'],
        ['bar', 'orange', 'one that subtracts'],
        ['pale', 'muted', 'a zero, which is free'],
      ]}
      controls={
        <>
          <Choice
            label="Group"
            options={[
              { value: 'toy', label: 'The toy' },
              { value: 'real', label: tzv_p128x3.name },
            ]}
            value={size}
            onChange={setSize}
          />
          <Choice label="Width w" options={WIDTHS} value={width} onChange={setWidth} />
          <BigIntField
            key={size}
            label="Scalar"
            size={isToy ? 7 : 22}
            min={0n}
            max={order - 1n}
            value={k}
            onChange={setK}
          />
          <Button onClick={() => setK(tzv_p128x3.randomScalar() % order)}>Random</Button>
        </>
      }
    >
      <table class="costs" aria-label="Doublings and additions for each way to write the scalar">
        <thead>
          <tr>
            <th scope="col">Method</th>
            <th scope="col">Digits</th>
            <th scope="col" class="numeric">
              Doublings
            </th>
            <th scope="col" class="numeric">
              Additions
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, scalars, value, steps }) => (
            <WorkedRow key={name} name={name} arithmetic={arithmeticOf(scalars, steps)}>
              <td>
                <Digits {...{ steps, columns }} />
              </td>
              <td class="numeric">{value.doublings}</td>
              <td class="numeric">{value.additions}</td>
            </WorkedRow>
          ))}
        </tbody>
      </table>
    </Figure>
  );
}
