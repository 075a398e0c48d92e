/** The MOV reduction on y² = x³ + x. The reader picks a public key, so nobody knows its secret. */

import { useMemo } from 'preact/hooks';
import { discreteLog, type LogarithmStep, type Point } from 'tracezero/textbook';
import {
  clamp,
  codecs,
  Dot,
  Figure,
  Handle,
  type Pair,
  Panes,
  Path,
  Plot,
  Readout,
  Select,
  Stepper,
  useUrlState,
  WorkedRow,
} from '../../components/index.js';
import { pairOf } from '../../toys/modular.js';
import { pointText, superscript } from '../../toys/notation.js';
import { pairingToy, placeOf, valueText } from '../../toys/pairing.js';

/** Each is 4ℓ − 1 for a prime ℓ. */
const PRIMES = [43, 67, 163, 211, 331, 523, 1051];
/** The steps before the search: the challenge, and the two pairings. */
const OPENING = 3;

type Affine = NonNullable<Point<bigint>>;
type Search = readonly LogarithmStep<readonly bigint[]>[];

const nameOf = ({ kind, exponent }: Search[number]): string =>
  `${kind === 'giant' ? 'h/' : ''}g${superscript(exponent)}`;

function toyGroup(prime: number) {
  const { curve, order, multiples, pairing, powers } = pairingToy(prime);
  // Sorted by position, so that a point's place in the list says nothing of its logarithm.
  const members = multiples
    .filter((P) => P !== null)
    .sort((P, Q) => Number(P.x - Q.x || P.y - Q.y));
  const [G] = members;
  return { curve, order, members, G, g: pairing(G, G).value, powers };
}

function attack({ curve, order, G, g }: ReturnType<typeof toyGroup>, A: Affine) {
  const h = curve.pairing(A, G, order).value;
  const { value: secret, steps: search } = discreteLog(curve.target, g, h, order);
  const stride = search[search.length - 1].exponent;
  const narration = [
    `The public key A = ${pointText(A)} is k times G = ${pointText(G)}, for some k below ${order}. Which?`,
    `Pair G with itself: g = e(G, G) = ${valueText(g)}. Its ${order} powers are a copy of the group inside the field.`,
    `Pair A with G: h = e(kG, G) = ${valueText(h)}. By bilinearity h is g to the power k, and the curve is no longer needed.`,
    ...search.map((step, i) => {
      const value = `${nameOf(step)} = ${valueText(step.element)}`;
      if (step.kind === 'baby') return `Baby step: note down ${value}.`;
      const verdict = i === search.length - 1 ? 'is in the notes!' : 'is not in the notes.';
      return `Giant step: ${value} ${verdict}`;
    }),
    secret === null
      ? 'No power of g equals h.'
      : `The notes have it as g${superscript(secret - stride)}, so k = ${stride} + ${secret - stride} = ${secret}. Back on the curve, ${secret}·G = ${pointText(curve.multiply(G, secret).value)}, which is A: the secret key is found.`,
  ];
  return { h, secret, search, narration };
}

/** Each step is the one before it of its kind, times g or divided by the stride. */
function SearchTable(props: { group: ReturnType<typeof toyGroup>; search: Search; known: number }) {
  const {
    group: { curve, g },
    search,
    known,
  } = props;
  const width = search.filter(({ kind }) => kind === 'baby').length;
  const stride = curve.target.pow(g, width);
  const inverse = curve.target.div(1, stride);
  function arithmeticOf(i: number): string[] {
    const { kind, exponent, element } = search[i];
    if (exponent === 0n)
      return [kind === 'baby' ? 'Any number to the power 0 is 1.' : 'This is h itself.'];
    const product = (by: typeof g) =>
      `(${valueText(search[i - 1].element)}) · (${valueText(by)}) = ${valueText(element)}`;
    if (kind === 'baby') return [`The row above, times g: ${product(g)}.`];
    return [
      `g${superscript(width)} = ${valueText(stride)}, and its inverse is ${valueText(inverse)}.`,
      `The row above, times that inverse: ${product(inverse)}.`,
    ];
  }
  return (
    <table aria-label="The baby steps and giant steps so far">
      <thead>
        <tr>
          <th scope="col">Step</th>
          <th scope="col">Number</th>
        </tr>
      </thead>
      <tbody>
        {search.slice(0, known).map((step, i) => (
          <WorkedRow
            key={nameOf(step)}
            name={nameOf(step)}
            arithmetic={arithmeticOf(i)}
            isCurrent={i === known - 1}
          >
            <td>{valueText(step.element)}</td>
          </WorkedRow>
        ))}
      </tbody>
    </table>
  );
}

export function Mov() {
  const [prime, setPrime] = useUrlState('p', 211, codecs.oneOf(PRIMES));
  const [wantedKey, setKey] = useUrlState('point', 30, codecs.integer(0, Math.max(...PRIMES)));
  const [wantedStep, setStep] = useUrlState('step', 0, codecs.integer(0, 99));

  const group = useMemo(() => toyGroup(prime), [prime]);
  const { members, G, g, powers } = group;
  const key = wantedKey % members.length;
  const A = members[key];
  const { h, secret, search, narration } = useMemo(() => attack(group, A), [group, A]);
  const last = narration.length - 1;
  const step = Math.min(wantedStep, last);
  const searched = search.slice(0, Math.max(step + 1 - OPENING, 0));
  const giants = searched
    .filter(({ kind }) => kind === 'giant')
    .map(({ element }) => placeOf(element));

  function moveKey([x, y]: Pair): void {
    const distances = members.map(pairOf).map((place) => Math.hypot(place[0] - x, place[1] - y));
    setKey(distances.indexOf(Math.min(...distances)));
  }

  const square = {
    x: [0, prime],
    y: [0, prime],
    aspect: 1.15,
    minHeight: 280,
    grid: 'integer',
  } as const;
  return (
    <Figure
      title="Break a toy curve"
      hint="Drag A to any public key, then step."
      description={narration[step]}
      controls={<Select label="Prime p" value={prime} options={PRIMES} onChange={setPrime} />}
      stepper={
        <Stepper label="Attack step" step={step} last={last} onChange={setStep} intervalMs={1300} />
      }
      legend={[
        ['small', 'muted', 'the multiples of G; in the field, the powers of g'],
        ['dot', 'blue', 'G, and g'],
        ['handle', 'orange', 'A, and h'],
        ['hollow', 'green', 'a baby step'],
        ['dot', 'purple', 'a giant step'],
        ['dashed', 'purple', 'from one giant step to the next'],
      ]}
      working={
        <>
          {' '}
          <Readout
            items={[
              ['Public key A', pointText(A)],
              ['g = e(G, G)', step >= 1 ? valueText(g) : '?'],
              ['h = e(A, G)', step >= 2 ? valueText(h) : '?'],
              ['Secret key k', step === last ? String(secret) : '?'],
            ]}
          />
          {searched.length > 0 && <SearchTable {...{ group, search }} known={searched.length} />}
        </>
      }
    >
      <Panes
        active={step === 0 || step === last ? 'The curve' : 'The field'}
        panes={{
          'The curve': (
            <>
              {' '}
              <p class="plot-title">The curve’s points (x, y) of order {group.order}</p>
              <Plot label="The subgroup on the curve" {...square}>
                {members.map((P) => (
                  <Dot key={pointText(P)} at={pairOf(P)} tone="muted" radius={3.5} />
                ))}
                <Dot at={pairOf(G)} tone="blue" radius={7} label="G" />
                <Handle
                  label="A"
                  tone="orange"
                  at={pairOf(A)}
                  onMove={moveKey}
                  onStep={([dx, dy]) => setKey(clamp(key + dx + dy, 0, members.length - 1))}
                />
              </Plot>
            </>
          ),
          'The field': (
            <>
              {' '}
              <p class="plot-title">The field’s numbers a + b·i, where i² = −1</p>
              <Plot label="The subgroup's copy in the field" {...square}>
                {step >= 1 &&
                  powers.map((power) => (
                    <Dot key={valueText(power)} at={placeOf(power)} tone="muted" radius={3.5} />
                  ))}
                <Path points={giants} tone="purple" width={1.5} dashed />
                {searched.map(({ kind, exponent, element }) => (
                  <Dot
                    key={`${kind}${exponent}`}
                    at={placeOf(element)}
                    tone={kind === 'baby' ? 'green' : 'purple'}
                    radius={kind === 'baby' ? 8 : 5}
                    hollow={kind === 'baby'}
                  />
                ))}
                {step >= 1 && <Dot at={placeOf(g)} tone="blue" radius={6} label="g" />}
                {step >= 2 && <Dot at={placeOf(h)} tone="orange" radius={6} label="h" />}
              </Plot>
            </>
          ),
        }}
      />
    </Figure>
  );
}
