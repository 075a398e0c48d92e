/** Checks the Kummer surface of a parameter file, by the textbook's ladder. */
import { kummerSurface } from '../../../bindings/textbook/curves/kummer.js';
import { primeField } from '../../../bindings/textbook/fields/finite-fields.js';
import type { SurfaceParams } from '../parts/kummer.js';
import { checkIntegers, checkOddPrime, demand } from './demand.js';
import { checkPrimeField } from './fields.js';

export function checkSurface(params: SurfaceParams): void {
  const field = primeField(checkPrimeField(params.field).characteristic);
  const surface = kummerSurface(field, checkIntegers('curve.mu', params.curve?.mu, 4));
  const order = checkOddPrime('order', params.order);
  const generator = checkIntegers('generator', params.generator, 4);
  demand(surface.contains(generator), 'generator', 'a point of the surface');
  const vanishes = (k: bigint): boolean =>
    `${surface.multiply(generator, k).value}` === `${surface.identity}`;
  demand(vanishes(2n * order) && !vanishes(2n), 'order', "the generator's order, or half of it");
}
