import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from './controls.js';
import { useMediaQuery } from './hooks.js';

interface PanesProps<Name extends string> {
  panes: Record<Name, ComponentChildren>;
  /** Where the current step happens. A phone turns to this pane whenever it changes. */
  active: NoInfer<Name>;
}

/** Pictures side by side. A phone shows one at a time, so that a stepper stays in view under it. */
export function Panes<Name extends string>({ panes, active }: PanesProps<Name>) {
  const isNarrow = useMediaQuery('(max-width: 46rem)');
  const [choice, setChoice] = useState({ active, shown: active });
  if (choice.active !== active) setChoice({ active, shown: active });
  const names = Object.keys(panes) as Name[];
  return (
    <div class="columns panes">
      {isNarrow && (
        <Choice
          label="Picture"
          options={names}
          value={choice.shown}
          onChange={(shown) => setChoice({ active, shown })}
        />
      )}
      {(isNarrow ? [choice.shown] : names).map((name) => (
        <div key={name}>{panes[name]}</div>
      ))}
    </div>
  );
}
