import { Formula } from '../../components/formula.js';
import { mountPage, Term, TryThis } from '../../components/index.js';
import { Race } from './race.js';
import './style.css';

const CODE = `
import { tzv_p672x3 as group } from 'tracezero'; // experimental, no outside review
import { createPool } from 'tracezero/pool';

const pool = createPool({ workers: 2 });
await pool.start(group);
const [P, Q] = [group.Point.random(), group.Point.random()];
const value = pool.pairingSync(group, P, Q, {
  algorithm: 'tzv',
  threads: 3,
  // Worker -1 is this thread. Without shared memory, it runs all three loops.
  onLeg: ({ index, worker, startMs, endMs }) => console.log(index, worker, endMs - startMs),
});
console.log(value.equals(group.pairing(P, Q))); // true
await pool.close();
`;

mountPage(
  'parallel',
  <>
    <p class="lede">
      <Term>Miller’s loop</Term> is a chain: each step waits for the one before. Yet a processor has
      several <Term of="core">cores</Term>. Can they work on one <Term>pairing</Term> together, and
      beat the best algorithm for a single core?
    </p>
    <p>
      On a <Term>trace zero variety</Term>, the <Term>Frobenius map</Term> <Formula tex="\sigma" />{' '}
      takes a point to its next <Term>conjugate</Term> almost for free, and that is the same as
      multiplying it by a huge number. So it jumps straight to points that a long loop would only
      reach much later. Each point has <Formula tex="r" /> conjugates, where <Formula tex="r" /> is
      the last digit of the <Term of="parameter set">set’s</Term> name. Cesena’s algorithm, called{' '}
      <code>tzv</code> here, starts one short loop from each, and multiplies the results, which is
      what the sign ∏ says. The <em>finish</em> takes the <Term>final power</Term> of that product:
    </p>
    <Formula
      block
      tex="e(P,Q)=\mathrm{finish}\Bigl(\,\prod_{j=0}^{r-1}\mathrm{loop}\bigl(\sigma^{j}P,\;\sigma^{-j}Q\bigr)\Bigr)"
    />
    <p>
      These loops need nothing from each other, so each can run on its own <Term>thread</Term>. But
      together they are more work than the fastest <em>serial</em> algorithm, which is the one for a
      single thread. That one can be cut too: a thread skips quickly to the middle of the loop, and
      runs only the rest. On <code>tzv_p672x3</code>, two threads form a relay instead: one finds
      the loop’s lines, and the other multiplies their values together. The work that one thread
      takes is its <em>share</em>.
    </p>
    <Race />
    <h2>Where the time goes</h2>
    <p>
      Each row is a thread: the page’s own, or a <Term>worker</Term>. Each coloured bar is a loop or
      a share, as its thread timed it. The grey bar is the finish: the page collects the results,
      multiplies them, and takes the final power. The dashed line marks the end. The finish runs on
      one thread, so no number of cores makes the pairing quicker than that bar. The exception is{' '}
      <code>tzv_p672x3</code>, where a worker takes part of the final power unless the algorithm is{' '}
      <code>tzv</code>. That part is not drawn.
    </p>
    <p>
      A gap before a bar is the time that the work took to reach its thread. On the smallest sets, a
      message takes as long as a whole loop. Those sets are also <a href="security.html">broken</a>.
      With many pairings to do, it is better to give each worker whole ones, as{' '}
      <code>pool.pairings</code> does.
    </p>
    <TryThis
      question="On tzv_b157x3, choose tzv and go from one thread to two, three and five. How many does it need to beat the best serial algorithm? Why does a fourth not help?"
      answer="The three loops together are nearly twice the work of the serial algorithm, so two threads can at best draw level. It takes three threads, on three free cores and with shared memory, to get to about two thirds of the serial time. There are only three loops, so a fourth thread has nothing to do."
      code={CODE}
    />
  </>,
);
