/** How a figure learns that one of its fields holds a refused entry, and makes them all forget. */
import { createContext } from 'preact';
import { useMemo, useState } from 'preact/hooks';

export const RefusalsContext = createContext({
  /** Changes whenever the fields should drop what was typed. */
  resets: 0,
  reset(): void {},
  /** Notes a refusal by the field with this label, until the returned function is called. */
  report(_label: string): () => void {
    return () => {};
  },
});

/** @returns The labels of the fields with a refused entry, and the value for the context. */
export function useRefusals() {
  const [labels, setLabels] = useState<readonly string[]>([]);
  const [resets, setResets] = useState(0);
  const context = useMemo(
    () => ({
      resets,
      reset: () => setResets(resets + 1),
      report(label: string) {
        setLabels((all) => [...all, label]);
        return () => setLabels((all) => all.filter((other) => other !== label));
      },
    }),
    [resets],
  );
  return [labels, context] as const;
}
