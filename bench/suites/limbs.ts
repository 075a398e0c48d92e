/** What small limbs gain over full 64-bit ones, whose wide product WebAssembly has to emulate. */
import type { Group } from 'tracezero';
import { ec_p256 } from 'tracezero/research/ec_p256';
import { generic1271 } from 'tracezero/research/generic1271';
import type { Row, Suite } from '../suite.js';

const GROUPS: Group[] = [ec_p256, generic1271];

export const suite: Suite = {
  name: 'limbs',
  title: 'Small limbs against full 64-bit limbs',
  rows({ onFullWords }) {
    if (onFullWords === undefined) return [];
    const plain: Group[] = [onFullWords.ec_p256, onFullWords.generic1271];
    return GROUPS.flatMap((tuned, i) => {
      const k = tuned.randomScalar();
      const row = ({ name, Point }: Group, limbs: string): Row => {
        const P = Point.BASE.double();
        return { name: `${name}, a multiple on ${limbs} limbs`, run: () => P.multiply(k) };
      };
      return [row(tuned, 'small'), row(plain[i], 'full')];
    });
  },
  remarks: (time) =>
    GROUPS.flatMap(({ name }) => {
      const [small, full] = ['small', 'full'].map((limbs) =>
        time(`${name}, a multiple on ${limbs} limbs`),
      );
      if (small === undefined || full === undefined) return [];
      return [`${name}: small limbs are ${(full / small).toFixed(2)} times as fast.`];
    }),
};
