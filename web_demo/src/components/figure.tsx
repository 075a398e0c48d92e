import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { Legend, type LegendEntry } from './legend.js';
import { RefusalsContext, useRefusals } from './refusals.js';

interface FigureProps {
  title: string;
  /** The text alternative: what the figure shows now, in words. It is visible, and announced as it changes. */
  description: ComponentChildren;
  /** How to work the figure. */
  hint?: ComponentChildren;
  /** Fields and buttons, laid out in a wrapping row above the drawing. */
  controls?: ComponentChildren;
  /** What each mark in the drawing means. */
  legend?: readonly LegendEntry[];
  /** Set between the drawing and the description, so that a phone shows the three together. */
  stepper?: ComponentChildren;
  /** Tables and readouts that go under the description, where their height moves no button. */
  working?: ComponentChildren;
  children?: ComponentChildren;
}

export function Figure(props: FigureProps) {
  const { title, description, hint, controls, legend, stepper, working, children } = props;
  const id = useId();
  const [refused, refusals] = useRefusals();
  return (
    <figure
      class="figure"
      data-stale={refused.length > 0}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-description`}
    >
      <RefusalsContext.Provider value={refusals}>
        <div class="figure-head">
          <strong id={`${id}-title`}>{title}</strong>
          {hint && <span class="hint">{hint}</span>}
        </div>
        {controls && <div class="controls">{controls}</div>}
        <div class="figure-body">{children}</div>
        {stepper && <div class="figure-stepper">{stepper}</div>}
        {legend && <Legend entries={legend} />}
        {working && <div class="figure-working stack">{working}</div>}
      </RefusalsContext.Provider>
      <figcaption id={`${id}-description`} aria-live="polite">
        {refused.length > 0 && (
          <strong class="stale">
            Out of date: the entry for “{refused.join('” and “')}” was refused.{' '}
          </strong>
        )}
        {description}
      </figcaption>
    </figure>
  );
}

/** Labelled values that a figure has computed. Long ones wrap. */
export function Readout({ items }: { items: readonly (readonly [string, ComponentChildren])[] }) {
  return (
    <dl class="readout">
      {items.map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A remark set apart: a special case, a caveat, a verdict. */
export function Note({
  kind = 'info',
  children,
}: {
  kind?: 'info' | 'good' | 'warning' | 'bad';
  children: ComponentChildren;
}) {
  return <div class={`note ${kind}`}>{children}</div>;
}

/** Lets a wide table or drawing scroll by itself, by keyboard too, so that the page never does. */
export function Scroll({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
    <section class="scroll" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
