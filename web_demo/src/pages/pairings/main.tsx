import { Formula } from '../../components/formula.js';
import { mountPage, Note, Term, TryThis } from '../../components/index.js';
import { Exercises } from '../../exercises/exercises.js';
import { BilinearFigure } from './bilinear-figure.js';
import { SETTERS } from './exercises.js';
import { LoopsFigure } from './loops-figure.js';
import { MillerFigure } from './miller-figure.js';
import './style.css';

const CODE = `import { tzv_p672x3 as group } from 'tracezero';

const G = group.Point.BASE;
const [a, b] = [group.randomScalar(), group.randomScalar()];

const left = group.pairing(G.multiply(a), G.multiply(b));
const right = group.pairing(G, G).pow(a * b);
console.log(left.equals(right)); // true`;

mountPage(
  'pairings',
  <>
    <p class="lede">
      Points can be added, but not multiplied by one another. A <Term>pairing</Term> is the next
      best thing. It takes two points and returns a number. If the points are secret multiples of{' '}
      <Formula tex="P" /> and <Formula tex="Q" />, the secrets are multiplied in its exponent. This
      rule is called <Term>bilinearity</Term>:
    </p>
    <Formula block tex="e(aP,\, bQ) = e(P, Q)^{ab}" />

    <h2>Keep the lines</h2>
    <p>
      Take a point <Formula tex="P" /> on the <Term>elliptic curve</Term>{' '}
      <Formula tex="y^2 = x^3 + x" /> modulo a prime <Formula tex="p" />. Let its <Term>order</Term>{' '}
      be a prime <Formula tex="\ell" />, so that <Formula tex="\ell P" /> is O, the{' '}
      <Term>point at infinity</Term>. To reach that multiple, <Term>double and add</Term>: for each{' '}
      <Term>bit</Term> of <Formula tex="\ell" /> after the first, double, and add{' '}
      <Formula tex="P" /> if the bit is 1. For <Formula tex="\ell = 11" />, which is 1011, that
      visits 2P, 4P, 5P, 10P and 11P.
    </p>
    <p>
      Each step <a href="group-laws.html">draws a line</a>, and normally throws it away. Victor
      Miller’s idea was to keep it, and to see by how much it misses a second point{' '}
      <Formula tex="(x, y)" />. We say that the line <Formula tex="y = \lambda x + \mu" /> is{' '}
      <em>worth</em> <Formula tex="y - (\lambda x + \mu)" /> at that point. A vertical line{' '}
      <Formula tex="x = c" /> is worth <Formula tex="x - c" />. <Term>Miller’s loop</Term> keeps a
      number <Formula tex="f" />, which starts at 1. A doubling squares it first. Then every step
      does this, with the vertical through the new multiple. At O there is none, and we divide by 1.
    </p>
    <Formula
      block
      tex="f \leftarrow f \cdot \frac{\text{what the line is worth}}{\text{what the vertical is worth}}"
    />
    <p>
      A line that is worth 0 would ruin the product, so the second point has to stay off them all.
      For our primes, −1 has no square root. We invent one, <Formula tex="i" />, and work in the{' '}
      <Term>field</Term> of the <Formula tex="p^2" /> numbers <Formula tex="a + bi" />. They
      multiply by the rule <Formula tex="i^2 = -1" />, and the inverse of one is{' '}
      <Formula tex="(a - bi)/(a^2 + b^2)" />. The <Term>distortion map</Term>{' '}
      <Formula tex="\psi(x, y) = (-x,\, iy)" /> takes <Formula tex="Q" />, any multiple of{' '}
      <Formula tex="P" />, to a point that is still on the curve, but is no such multiple. That is
      our second point. Press a row’s name in the table to see its arithmetic.
    </p>
    <MillerFigure />
    <p>
      The number <Formula tex="f" /> jumps about with no pattern. The last step, the{' '}
      <Term>final power</Term>, sends it to one of just <Formula tex="\ell" /> numbers: those whose
      power <Formula tex="\ell" /> is 1. That number is the <em>Tate pairing</em>,{' '}
      <Formula tex="e(P, Q)" />. The exponent is a multiple of <Formula tex="p - 1" />, so by
      Fermat’s little theorem it turns every factor without an <Formula tex="i" /> into 1. Look at
      the column of verticals: fast code leaves them out.
    </p>

    <h2>Two clocks</h2>
    <p>
      The multiples of a point <Formula tex="G" /> go round like the hours of a clock, and so do the
      powers of <Formula tex="g = e(G, G)" />. The pairing reads two hours on the first clock, and
      shows their product on the second. It does so from the coordinates alone, and never learns
      either hour. This figure has a prime of its own, and starts with a larger one, for more hours.
    </p>
    <BilinearFigure />
    <p>
      This one property gives{' '}
      <a href="protocols.html">encryption to an e-mail address, and signatures that merge</a>. It
      also gives <a href="security.html">an attack</a>, if the second clock is easier to read than
      the first.
    </p>

    <h2>Shorter loops</h2>
    <p>
      At a useful size the loop has hundreds of steps, and the ways to shorten it have names. We now
      leave the toy for a <Term>trace zero variety</Term>, whose coordinates have three parts. Each
      part is in a field of <Formula tex="q" /> numbers, and the{' '}
      <Term of="parameter set">set’s name</Term> gives its size: in tzv_b103x3,{' '}
      <Formula tex="q = 2^{103}" />.
    </p>
    <p>
      Tate’s loop follows the bits of <Formula tex="\ell" />. On these curves other numbers will do.
      The <Formula tex="\eta" /> (eta) pairing follows <Formula tex="q^3" />: more steps, but
      simpler ones. <Formula tex="\eta_T" /> stops halfway. Emanuele Cesena’s{' '}
      <Formula tex="t_{\mathrm{TZV}}" /> cuts <Formula tex="\eta" /> into three loops, one for each{' '}
      <Term>conjugate</Term>. They need nothing from one another, so{' '}
      <a href="parallel.html">three cores can run them at once</a>. Each method gives a fixed power
      of Tate’s value, and the library converts it back.
    </p>
    <LoopsFigure />
    <Note kind="warning">
      These three sets have <Term>characteristic</Term> 2: in their fields, 1 + 1 = 0. Pairings
      there have been broken since 2013, and are here for study. The code below uses a set modulo a
      large prime.
    </Note>

    <TryThis
      question="Someone shows you the points aG, bG and cG, and claims that c = ab. You know none of the three numbers. Can you check?"
      answer="Yes. Compare e(aG, bG) with e(cG, G). The first is g to the power ab and the second is g to the power c, so they are equal exactly when c = ab modulo ℓ. The signatures of a later lesson are verified in just this way."
      code={CODE}
    />
    <Exercises setters={SETTERS} />
  </>,
);
