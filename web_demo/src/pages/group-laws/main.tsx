import { Formula } from '../../components/formula.js';
import { mountPage, showState, Term, TryThis } from '../../components/index.js';
import { Exercises } from '../../exercises/exercises.js';
import { ChordFigure } from './chord-figure.js';
import { SETTERS } from './exercises.js';
import { JacobianFigure } from './jacobian-figure.js';
import './style.css';

const CODE = `import { generic1271 } from 'tracezero/research';
import { hyperellipticCurve, reals } from 'tracezero/textbook';

// The genus 2 figure: y² = x⁵ − 5x³ + 4x.
const curve = hyperellipticCurve(reals, { f: [0, 4, 0, -5, 0, 1] });
const [below, above] = [0, 1].map((side) => (x) => curve.pointsAt(x)[side]);
const A = curve.divisor([above(-1.25), above(0.05)]).value;
const B = curve.divisor([below(0.65), above(2.25)]).value;
const { value, steps } = curve.add(A, B);
console.log(steps[0].divisor.v, curve.pointsOf(value)); // the cubic, and the sum

// The same law modulo 2¹²⁷ − 1.
const D = generic1271.Point.BASE;
console.log(D.add(D.double()).toAffine()); // { u, v }`;

const COMPLEX_SUM = 'g2.points=-1.8_1.75_-1.1_-0.8_0.1_0.63_0.8_-0.98';

/** Changes the genus 2 figure, and leaves the others as they are. */
function showComplexSum(event: MouseEvent): void {
  event.preventDefault();
  showState('g2.', COMPLEX_SUM);
  document.getElementById('genus-2')?.scrollIntoView();
}

const GROUP_LAW = String.raw`\begin{aligned}
x_3 &= \lambda^2 - x_1 - x_2 \\
y_3 &= \lambda(x_1 - x_3) - y_1
\end{aligned}`;

const COMPOSITION = String.raw`\begin{gathered}
u = u_1u_2 \\
v = (s_1u_1v_2 + s_2u_2v_1) \bmod u
\end{gathered}`;

mountPage(
  'group-laws',
  <>
    <p class="lede">
      A key exchange needs a <Term>group</Term>: things that can be added and subtracted. Adding one
      of them to itself many times must be easy, and counting how many times must be hard. Curves
      supply such groups, and the adding can be done with a ruler.
    </p>

    <h2>A line through two points</h2>
    <p>
      An <Term>elliptic curve</Term> is the set of points with <Formula tex="y^2 = x^3 + ax + b" />.
      Put a line <Formula tex="y = \lambda x + \mu" /> into that equation and you get a cubic in{' '}
      <Formula tex="x" />, which has three <Term of="root">roots</Term>. So a <Term>chord</Term>,
      the line through two points of the curve, always finds a third. Reflect that one in the
      horizontal axis, and call it the sum.
    </p>
    <ChordFigure />
    <p>
      The three roots add up to <Formula tex="\lambda^2" />, the square of the slope. So the sum of{' '}
      <Formula tex="(x_1, y_1)" /> and <Formula tex="(x_2, y_2)" /> is
    </p>
    <Formula block tex={GROUP_LAW} />
    <p>
      Push Q onto P and the line becomes the <Term>tangent</Term>, whose slope is{' '}
      <Formula tex="(3x_1^2 + a)/(2y_1)" />. That gives P + P, or 2P. Put Q opposite P and the line
      is vertical, with no third point in sight. We invent one, the <Term>point at infinity</Term>{' '}
      O. It plays the part of zero, so the mirror image of P is −P. Now try <Formula tex="a = -3" />{' '}
      and <Formula tex="b = 2" /> to see a <Term>singular</Term> curve, on which the rule fails.
    </p>
    <p>
      These formulas only add, subtract, multiply and divide. Any system of numbers that allows all
      four is called a <Term>field</Term>, and the integers modulo a prime are one. To divide there,
      multiply by an inverse: modulo 23, dividing by 6 is multiplying by 4, as{' '}
      <Formula tex="6 \cdot 4 \equiv 1" />. Switch the numbers to “Modulo p”. The curve shatters
      into dots, and the mirror image of <Formula tex="y" /> is <Formula tex="p - y" />. The line
      wraps round the edges, but it still finds its third point.
    </p>
    <p>
      This is the kind of curve that cryptography uses. The number of its points, with O, is the{' '}
      <Term>order</Term> of its group. A secret key is a whole number <Formula tex="k" />, called a{' '}
      <Term>scalar</Term>, and its <Term>public key</Term> is the multiple{' '}
      <Formula tex="kP = P + \dots + P" />.
    </p>

    <h2>Genus 2: a cubic through four points</h2>
    <p>
      Now take <Formula tex="y^2 = f(x)" />, where <Formula tex="f" /> has a higher{' '}
      <Term>degree</Term>. The <Term>genus</Term> counts how much higher: degree three is genus 1,
      five is genus 2, and seven is genus 3. A line meets a curve of genus 2 five times, so two
      points leave three, and no single answer.
    </p>
    <p>
      The cure is to add <em>pairs</em> of points. Such a bundle of points is called a{' '}
      <Term>divisor</Term>, though nothing is divided. Adding two takes two steps. First{' '}
      <Term of="composition">compose</Term> them: put all four points together, and find the one
      cubic <Formula tex="y = v(x)" /> through them. Then <Term of="reduction">reduce</Term>:
      squared, the cubic has degree six, so it meets the curve in exactly two more points. Reflect
      those, and you have a pair again.
    </p>
    <p>
      The table under the picture keeps each divisor in <Term>Mumford form</Term>, as two
      polynomials. The roots of <Formula tex="u" /> are the <Formula tex="x" /> of its points, and{' '}
      <Formula tex="v" /> gives the <Formula tex="y" /> at each. The pair (1, 5) and (2, 7) would be{' '}
      <Formula tex="u = (x - 1)(x - 2)" /> and <Formula tex="v = 2x + 3" />. Press a row’s name to
      see its arithmetic.
    </p>
    <div id="genus-2">
      <JacobianFigure genus={2} title="Adding pairs in genus 2" />
    </div>
    <p>
      Sometimes the two green points run together and vanish,{' '}
      <a href={`?${COMPLEX_SUM}#genus-2`} onClick={showComplexSum}>
        like this
      </a>
      . Their <Formula tex="u" /> has no real roots, as <Formula tex="x^2 + 1" /> has none. The
      table does not mind, because it stores only the two polynomials.
    </p>
    <p>
      The group of these pairs is the curve’s <Term>Jacobian</Term>. Modulo <Formula tex="p" /> it
      has about <Formula tex="p^2" /> members where an elliptic curve has about <Formula tex="p" />.
      That is the attraction: a group of the same size, from numbers half as long.
    </p>

    <h2>Genus 3: reduce twice</h2>
    <p>
      With degree seven we add triples. Six points fix a quintic, a polynomial of degree five. It
      meets the curve in four more, one too many. So reduce again: the cubic through their four
      mirror images meets the curve in three more, and their mirror images are the sum. Over the
      real numbers, this curve is the one that Roberto Avanzi draws in his slides.
    </p>
    <JacobianFigure genus={3} title="Adding triples in genus 3" />

    <h2>Without the picture</h2>
    <p>
      These two steps are <em>Cantor’s algorithm</em>, and neither needs to know the points. Below,
      “mod <Formula tex="u" />” means the remainder after dividing by the polynomial{' '}
      <Formula tex="u" />. To compose <Formula tex="(u_1, v_1)" /> and <Formula tex="(u_2, v_2)" />,
      use Euclid’s algorithm, just as for whole numbers, to find polynomials with{' '}
      <Formula tex="s_1u_1 + s_2u_2 = 1" />. Then
    </p>
    <Formula block tex={COMPOSITION} />
    <p>
      At a root of <Formula tex="u_1" /> this <Formula tex="v" /> equals <Formula tex="v_1" />, and
      at a root of <Formula tex="u_2" /> it equals <Formula tex="v_2" />, so it passes through every
      point. If the two divisors share an <Formula tex="x" />, a third term takes care of tangents
      and of points that cancel; the row “Composed” shows it. Then reduce, until the degree of{' '}
      <Formula tex="u" /> is at most the genus:
    </p>
    <Formula block tex="u \leftarrow \frac{f - v^2}{u}, \qquad v \leftarrow -v \bmod u" />
    <p>
      The roots of <Formula tex="f - v^2" /> are all the crossings, and the division removes those
      that we knew already. The minus sign is the reflection, and the remainder is taken with the
      new <Formula tex="u" />. Only the roots of <Formula tex="u" /> matter, so the table scales it
      to begin with 1.
    </p>

    <TryThis
      question="In the genus 2 figure, drag Q₁ onto the mirror image of P₁. What becomes of the cubic, and what is the sum?"
      answer="The two points cancel, as P and −P do on an elliptic curve. Only P₂ and Q₂ are left, so the cubic becomes the line through them. Two points are already a pair: they are the sum, and there is nothing to reduce."
      code={CODE}
    />
    <Exercises setters={SETTERS} />
  </>,
);
