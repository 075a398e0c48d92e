import { useMemo } from 'preact/hooks';
import {
  BigIntField,
  codecs,
  Figure,
  Path,
  Readout,
  Select,
  useUrlState,
} from '../../components/index.js';
import { pointText, scalarText } from '../../toys/notation.js';
import { pairingToy, valueText } from '../../toys/pairing.js';
import { onRing, Ring, RingDot, RingHandle } from '../../toys/ring.js';
import { PRIMES } from './primes.js';

const BOUNDS = { min: -(10n ** 12n), max: 10n ** 12n };
const factorCodec = codecs.bigint(BOUNDS.min, BOUNDS.max);

export function BilinearFigure() {
  const [p, setPrime] = useUrlState('check.p', 67, codecs.oneOf(PRIMES));
  const [a, setA] = useUrlState('a', 2n, factorCodec);
  const [b, setB] = useUrlState('b', 7n, factorCodec);
  const { order, curve, multiples, powers, pairing } = useMemo(() => pairingToy(p), [p]);
  const [aG, bG] = [a, b].map((k) => curve.multiply(multiples[1], k).value);
  const left = pairing(aG, bG).value;
  const right = curve.target.pow(powers[1], a * b);

  // Each place on a ring is looked up from the computed value, not worked out from a and b.
  const [kA, kB] = [aG, bG].map((P) => multiples.map(pointText).indexOf(pointText(P)));
  const hour = powers.findIndex((power) => curve.target.equals(power, left));
  const verdict = curve.target.equals(left, right) ? 'They agree' : 'They differ';
  const why =
    aG && bG
      ? `${scalarText(a)} × ${scalarText(b)} is ${hour} modulo ${order}`
      : `a multiple of ${order} gives the point O, which pairs to 1 with everything`;
  return (
    <Figure
      title="Check bilinearity"
      hint="Type any two whole numbers, or drag the points."
      description={`Miller’s loop on aG and bG gives ${valueText(left)}. Raising g = e(G, G) to the power ab gives ${valueText(right)}. ${verdict}: ${why}.`}
      legend={[
        ['small', 'muted', 'the hours, clockwise from the top'],
        ['hollow', 'muted', 'hour 0'],
        ['handle', 'blue', 'aG'],
        ['handle', 'orange', 'bG'],
        ['dot', 'green', 'their pairing'],
      ]}
      controls={
        <>
          <Select label="Prime p" options={PRIMES} value={p} onChange={setPrime} />
          <BigIntField label="a" {...BOUNDS} value={a} onChange={setA} />
          <BigIntField label="b" {...BOUNDS} value={b} onChange={setB} />
        </>
      }
    >
      <div class="columns rings">
        <div>
          <p class="plot-title">The {order} multiples of G</p>
          <Ring label="The multiples of G, in order round a ring" order={order} zero="O">
            <Path points={[onRing(kA, order), [0, 0]]} tone="blue" />
            <Path points={[onRing(kB, order), [0, 0]]} tone="orange" />
            <RingHandle
              k={kA}
              order={order}
              label="aG"
              tone="blue"
              onChange={(k) => setA(BigInt(k))}
            />
            <RingHandle
              k={kB}
              order={order}
              label="bG"
              tone="orange"
              onChange={(k) => setB(BigInt(k))}
            />
          </Ring>
        </div>
        <div>
          <p class="plot-title">The {order} powers of g</p>
          <Ring label="The powers of g, in order round a ring" order={order} zero="1">
            <Path points={[onRing(hour, order), [0, 0]]} tone="green" />
            <RingDot k={hour} order={order} label="gᵃᵇ" tone="green" />
          </Ring>
        </div>
      </div>
      <Readout
        items={[
          ['G', pointText(multiples[1])],
          ['aG', pointText(aG)],
          ['bG', pointText(bG)],
          ['g = e(G, G)', valueText(powers[1])],
          ['e(aG, bG)', valueText(left)],
          ['gᵃᵇ', valueText(right)],
        ]}
      />
    </Figure>
  );
}
