/** The methods of scalar multiplication that a set offers. */
import { checkBoolean, checkChoice, checkOptions } from '../runtime/checks.js';
import { mismatch } from '../runtime/errors.js';
import { COORDINATES, type GroupDescriptor, RECODINGS, type Recoding } from './descriptor.js';
import type { MultiplyOptions } from './types.js';

function recodingsOf(set: GroupDescriptor): readonly Recoding[] {
  return set.octal ? RECODINGS : RECODINGS.filter((recoding) => recoding !== 'octal');
}

export function listMethods(set: GroupDescriptor): readonly Readonly<Required<MultiplyOptions>>[] {
  if (set.security.constantTime) return Object.freeze([]);
  const methods = (set.splitParts > 1 ? [false, true] : [false]).flatMap((split) =>
    recodingsOf(set)
      .filter((recoding) => split || recoding !== 'jsf')
      .flatMap((recoding) =>
        set.coordinates.map((coordinates) => Object.freeze({ recoding, split, coordinates })),
      ),
  );
  return Object.freeze(methods);
}

/** The three bytes by which `point_multiply` is told the method. */
export function methodBytes(set: GroupDescriptor, options: unknown): Uint8Array {
  const known = set.security.constantTime ? [] : (['recoding', 'split', 'coordinates'] as const);
  const canSplit = set.splitParts > 1;
  const {
    recoding = set.octal ? 'octal' : 'wnaf',
    split = canSplit,
    coordinates = set.coordinates[0],
  } = checkOptions(options, known);
  if (checkBoolean('options.split', split) && !canSplit) {
    throw mismatch('options.split', `false, as ${set.name} has no endomorphism`, 'true');
  }
  if (recoding === 'jsf' && !split) {
    throw mismatch('options.recoding', "'binary', 'naf' or 'wnaf' for an unsplit scalar", "'jsf'");
  }
  return Uint8Array.of(
    RECODINGS.indexOf(checkChoice('options.recoding', recoding, recodingsOf(set))),
    Number(split),
    COORDINATES.indexOf(checkChoice('options.coordinates', coordinates, set.coordinates)),
  );
}
