import { useMemo } from 'preact/hooks';
import { Formula } from '../../components/formula.js';
import { Choice, codecs, mountPage, Term, TryThis, useUrlState } from '../../components/index.js';
import { Exercises } from '../../exercises/exercises.js';
import { CostFigure } from './cost-figure.js';
import { SETTERS } from './exercises.js';
import { LatticeFigure } from './lattice-figure.js';
import { LineFigure } from './line-figure.js';
import { OrbitFigure } from './orbit-figure.js';
import { PRIMES, toyOf } from './toy.js';
import './style.css';

const CODE = `import { tzv_p128x3 as group } from 'tracezero/research';

const P = group.Point.random();
const sigmaP = P.frobenius();
console.log(P.add(sigmaP).add(sigmaP.frobenius()).isZero()); // true: trace zero
console.log(P.toBytes().length); // about a third of the 96 bytes of x and y

const k = group.randomScalar();
const [k0, k1] = group.split(k); // half as long as k
console.log(P.multiply(k0).add(sigmaP.multiply(k1)).equals(P.multiply(k))); // true`;

function Lesson() {
  const [p, setPrime] = useUrlState('p', 13, codecs.oneOf(PRIMES));
  const [k, onChange] = useUrlState('k', 92, codecs.integer(0, 999));
  const toy = useMemo(() => toyOf(p), [p]);
  const chosen = { toy, k: k % toy.order, onChange };
  return (
    <>
      <p class="lede">
        Give an <Term>elliptic curve</Term> longer coordinates, and it gains a symmetry that costs
        almost nothing to compute. On the right part of its <Term>group</Term>, that symmetry
        shrinks a point to a third of its size, and halves the doublings in a multiplication.
      </p>

      <h2>A symmetry that repeats after three</h2>
      <p>
        Work modulo a prime <Formula tex="p" /> for which 2 has no cube root, and invent one:{' '}
        <Formula tex="\alpha^3 = 2" />. Numbers now have three parts,{' '}
        <Formula tex="x_0 + x_1\alpha + x_2\alpha^2" />. Multiply them like polynomials, and write 2
        for each <Formula tex="\alpha^3" />. You can divide too, so they are a <Term>field</Term> of{' '}
        <Formula tex="p^3" /> numbers.
      </p>
      <p>
        The <Term>Frobenius map</Term> <Formula tex="\sigma" /> raises a number to the power{' '}
        <Formula tex="p" />. That sounds slow, but modulo <Formula tex="p" /> it can be done term by
        term, and it leaves plain numbers as they are. Only <Formula tex="\alpha" /> changes. Modulo{' '}
        {p}, {toy.constants} So <Formula tex="\sigma" /> just multiplies <Formula tex="x_1" /> by{' '}
        {String(toy.factors[0])} and <Formula tex="x_2" /> by {String(toy.factors[1])}. Three times
        over, it changes nothing.
      </p>
      <p>
        If a curve’s equation has no <Formula tex="\alpha" /> in it, applying{' '}
        <Formula tex="\sigma" /> to both coordinates of a point gives another point. So the points
        come in threes. The three are <Term of="conjugate">conjugates</Term> of one another, and
        together an <Term>orbit</Term>. Their sum is the <Term>trace</Term>. We want the points
        whose trace is O, the <Term>point at infinity</Term>:
      </p>
      <Formula block tex="P + \sigma P + \sigma^2 P = O." />
      <p>
        They form a group of about <Formula tex="p^2" /> points, the <Term>trace zero variety</Term>
        . (A <Term>variety</Term> is any set that is given by polynomial equations.) Here they are
        round a ring, as the multiples of one point <Formula tex="G" />, each joined to its
        conjugates.
      </p>
      <OrbitFigure {...chosen}>
        <Choice label="Prime p" options={PRIMES} value={p} onChange={setPrime} />
      </OrbitFigure>
      <p>
        Move <Formula tex="P" /> one place, and <Formula tex="\sigma P" /> always jumps by the same
        number of places, <Formula tex="s" />. So on this group <Formula tex="\sigma P = sP" />: a
        multiplication, nearly for free. The number <Formula tex="s" /> is called the{' '}
        <Term>eigenvalue</Term> of <Formula tex="\sigma" />.
      </p>

      <h2>Send the line, not the point</h2>
      <p>
        Three points add up to O exactly when they <a href="group-laws.html">lie on one line</a>,{' '}
        <Formula tex="y = \lambda x + \mu" />. Frobenius only shuffles the three, so it leaves their
        line as it is. Then <Formula tex="\lambda" /> and <Formula tex="\mu" /> can have no{' '}
        <Formula tex="\alpha" /> in them: they are plain numbers modulo <Formula tex="p" />. A point
        is six numbers, which we cannot draw at once. So the figure draws the line three times, once
        for each part of <Formula tex="x" /> and <Formula tex="y" />.
      </p>
      <p>
        To say which of the three points we mean, we put their <Formula tex="x" /> in order: by the
        part in <Formula tex="\alpha^2" /> first, and by the part in <Formula tex="\alpha" /> if
        that is a tie. Then we number them 0, 1 and 2, which takes two <Term of="bit">bits</Term>.
      </p>
      <LineFigure {...chosen} />
      <p>
        So send <Formula tex="\lambda" />, <Formula tex="\mu" /> and the number of the{' '}
        <Term>root</Term>. This is called compression. For a group of about <Formula tex="p^2" />{' '}
        members, two numbers is as short as a name can be.
      </p>

      <h2>Two short scalars for one long one</h2>
      <p>
        To multiply <Formula tex="G" /> by a <Term>scalar</Term> <Formula tex="k" />, write{' '}
        <Formula tex="k \equiv k_0 + k_1 s" /> modulo the <Term>order</Term> of the group, which is{' '}
        {toy.order} here. Then <Formula tex="kG = k_0 G + k_1\,\sigma G" />. One way is the pair{' '}
        <Formula tex="(k, 0)" />, but we want both numbers small.
      </p>
      <p>
        Some pairs give O, such as <Formula tex="(-s, 1)" />, and subtracting one of those changes
        nothing. They form a <Term>lattice</Term>, a slanted grid. Every point of it is a
        whole-number combination of two short ones, its <Term>basis</Term>. So write{' '}
        <Formula tex="(k, 0)" /> as a combination of the basis with fractions, round them to find a
        lattice point close by, and subtract that. What is left has two parts, each with half the
        digits of <Formula tex="k" />.
      </p>
      <LatticeFigure {...chosen} />
      <p>
        Why does that help? To <Term>double and add</Term>, read the scalar’s binary digits from the
        left. Each costs a doubling, and an addition if it is not 0. The two parts can share their
        doublings, so splitting halves those.
      </p>
      <p>
        Better digits thin out the additions. The <em>non-adjacent form</em> (NAF) allows −1, since
        subtracting is as cheap as adding: 7 is 8 − 1, not 4 + 2 + 1. With a width{' '}
        <Formula tex="w" />, the <em>w-NAF</em> allows any odd digit smaller than{' '}
        <Formula tex="2^{w-1}" />, and takes those multiples from a table. The{' '}
        <em>joint sparse form</em> (JSF) lines up the zeros of both parts, and adds once for a
        column. Switch to <Term of="parameter set">tzv_p128x3</Term>, where <Formula tex="p" /> has
        128 bits, to see the pattern.
      </p>
      <CostFigure {...chosen} />

      <TryThis
        question="Set k to the eigenvalue s that the first figure shows. How does it split, and what does the multiplication cost?"
        answer="It splits as (0, 1), because sG is σG. That takes no doubling and no addition: one Frobenius map does all the work."
        code={CODE}
      />
      <Exercises setters={SETTERS} />
    </>
  );
}

mountPage('trace-zero', <Lesson />);
