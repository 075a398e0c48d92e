import type { ComponentChildren } from 'preact';
import type { Tone } from './plot.js';

const MARKS = {
  dot: <circle class="dot" r={6} />,
  small: <circle class="dot" r={3.5} />,
  faint: <circle class="dot" r={5} opacity={0.35} />,
  hollow: <circle class="dot hollow" r={5} />,
  handle: (
    <>
      <circle class="dot" r={9} opacity={0.25} />
      <circle class="dot" r={5.5} />
    </>
  ),
  line: <path class="stroke" d="M-10 0h20" stroke-width={2} />,
  dashed: <path class="stroke" d="M-10 0h20" stroke-width={2} stroke-dasharray="4 4" />,
  bar: <rect class="dot" x={-10} y={-6} width={20} height={12} rx={3} />,
  pale: <rect class="dot" x={-10} y={-6} width={20} height={12} rx={3} opacity={0.25} />,
};

/** A mark, its colour and what it means. `false` stands for one that is not drawn just now. */
export type LegendEntry = readonly [keyof typeof MARKS, Tone, ComponentChildren] | false;

/** The key to a figure's marks. */
export function Legend({ entries }: { entries: readonly LegendEntry[] }) {
  return (
    <ul class="legend" aria-label="Key">
      {entries
        .filter((entry) => entry !== false)
        .map(([mark, tone, meaning]) => (
          <li key={mark + tone}>
            <svg
              class={`tone-${tone}`}
              role="img"
              aria-label={`${tone} ${mark}`}
              viewBox="-11 -10 22 20"
            >
              {MARKS[mark]}
            </svg>
            <span>{meaning}</span>
          </li>
        ))}
    </ul>
  );
}
