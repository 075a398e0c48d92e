import type { ComponentChildren } from 'preact';

interface PendingProps {
  isBusy: boolean;
  class?: string;
  children: ComponentChildren;
}

/** Keeps old results in place while new ones are worked out, but fades them and says so. */
export function Pending({ isBusy, class: name = '', children }: PendingProps) {
  return (
    <div class="pending">
      <div role="status">{isBusy && <span>Working…</span>}</div>
      <div class={`stack ${name}`} aria-busy={isBusy}>
        {children}
      </div>
    </div>
  );
}
