import { Term } from '../../components/index.js';
import type { TermName } from '../../glossary.js';

const TERMS: TermName[] = [
  'Boneh–Boyen signature',
  'Cheon’s attack',
  'decisional Diffie–Hellman',
  'genus',
  'GF',
  'index calculus',
  'isogenous',
  'Jacobian',
  'KZG',
  'ladder',
  'malleable',
  'number field sieve',
  'plane quartic',
  'Pollard’s rho',
  'quasi-polynomial time',
  'RFC',
  'Schnorr signature',
  'static Diffie–Hellman',
  'symmetric pairing',
  'twist-secure',
  'variety',
];

/** A term, perhaps in the plural, or an exponent such as ^126 or ^(4/3). */
const MARKED = new RegExp(String.raw`(\b(?:${TERMS.join('|')})s?\b|\^\d+|\^\([^)]*\))`, 'i');

/** The library's plain-text reason for a set's status, with its terms linked and its powers raised. */
export function Reason({ text }: { text: string }) {
  const typeset = text.replaceAll("'", '’').replace(/(?<=[a-z])-(?=[A-Z])/g, '–');
  return typeset.split(MARKED).map((part, i) => {
    if (i % 2 === 0) return part;
    const name = TERMS.find((term) => part.toLowerCase().startsWith(term.toLowerCase()));
    return name ? (
      <Term key={i} of={name}>
        {part}
      </Term>
    ) : (
      <sup key={i}>{part.replace(/[()^]/g, '')}</sup>
    );
  });
}
