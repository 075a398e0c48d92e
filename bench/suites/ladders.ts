/** The two ladders of Thomé and Gaudry's slides. */
import { x25519 } from 'tracezero';
import { surf127eps } from 'tracezero/research';
import type { Suite } from '../suite.js';

const [CURVE, SURFACE] = ['x25519, one ladder', 'surf127eps, one ladder'];
/** Thousands of cycles. */
const OPTERON = { curve: 307, surface: 279 };
const CORE_2 = { curve: 386, surface: 410 };

export const suite: Suite = {
  name: 'ladders',
  title: 'Curve25519 against surf127eps',
  publishedUnit: "thousands of cycles in Thomé and Gaudry's slides, 64-bit code on an Opteron",
  rows() {
    const [curve, surface] = [x25519.keygen(), surf127eps.keygen()];
    return [
      {
        name: CURVE,
        run: () => x25519.getSharedSecret(curve.secretKey, curve.publicKey),
        published: OPTERON.curve,
      },
      {
        name: SURFACE,
        // It has no table for its base point, so this is a plain ladder.
        run: () => surf127eps.getPublicKey(surface.secretKey),
        published: OPTERON.surface,
      },
      {
        name: 'surf127eps, with a second ladder to check the key',
        run: () => surf127eps.getSharedSecret(surface.secretKey, surface.publicKey),
      },
    ];
  },
  remarks(time) {
    const here = Number(time(SURFACE)) / Number(time(CURVE));
    if (Number.isNaN(here)) return [];
    const [opteron, core2] = [OPTERON, CORE_2].map((of) => (of.surface / of.curve).toFixed(2));
    return [
      `A ladder on the surface takes ${here.toFixed(2)} times as long as one on the curve ` +
        `(slides: ${opteron} on an Opteron, ${core2} on a Core 2).`,
    ];
  },
};
