/** Lets `tracezero/tools` see the work that the sets do. */

/** `operation` is the name of a module's export, or of work that TypeScript does for a set. */
export type Observer = (
  set: string,
  operation: string,
  inputs: readonly Uint8Array[],
  status: number,
) => void;

export const observers: Observer[] = [];

export const report: Observer = (set, operation, inputs, status) => {
  for (const observer of observers) observer(set, operation, inputs, status);
};
