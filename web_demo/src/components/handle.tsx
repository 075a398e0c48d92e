import { type D3DragEvent, drag } from 'd3-drag';
import { select } from 'd3-selection';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLatest } from './hooks.js';
import { clamp, formatNumber } from './numbers.js';
import { isFinitePair, Label, type Pair, type Tone, useScales } from './plot.js';

const ARROWS: Record<string, Pair | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};
const KEY_STEP_PIXELS = 8;

interface HandleProps {
  at: Pair;
  /** Drawn beside the point, and its accessible name is "Point <label>". */
  label: string;
  labelOffset?: Pair;
  tone?: Tone;
  /** Receives where the pointer is, within the plot. Snap it to your curve. */
  onMove(to: Pair): void;
  /**
   * Receives an arrow key as a direction such as `[-1, 0]`, five times as long with Shift.
   * Without it, a key calls `onMove` a few pixels further on, which snapping may undo.
   */
  onStep?(direction: Pair): void;
  /** The position in words, if not "(x, y)". */
  valueText?: string;
}

type Grip = { readonly current: { x: number; y: number; moveToPixel(x: number, y: number): void } };
type Subject = { x: number; y: number; element: SVGGElement; grip: Grip };
type DragEvent = D3DragEvent<SVGGElement, unknown, Subject>;

const grips = new WeakMap<Element, Grip>();

/** Handles that are close share their reach, and the one on top is not always the one meant. */
function nearestGrip(touched: SVGGElement, pointer: { x: number; y: number }): Subject {
  const all = touched.ownerSVGElement?.querySelectorAll<SVGGElement>('.handle') ?? [];
  const distance = ({ x, y }: Subject) => Math.hypot(x - pointer.x, y - pointer.y);
  return [touched, ...all]
    .flatMap((element) => {
      const grip = grips.get(element);
      return grip ? [{ x: grip.current.x, y: grip.current.y, element, grip }] : [];
    })
    .reduce((best, other) => (distance(other) < distance(best) ? other : best));
}

/** A point of a `Plot` that can be moved by mouse, touch and the arrow keys. */
export function Handle(props: HandleProps) {
  const { at, label, labelOffset = [14, -14], tone = 'blue', onStep, valueText } = props;
  const { x, y } = useScales();
  const ref = useRef<SVGGElement>(null);
  const [px, py] = isFinitePair(at) ? [x(at[0]), y(at[1])] : [0, 0];
  const [[left, right], [bottom, top]] = [x.domain(), y.domain()];

  function moveToPixel(toX: number, toY: number): void {
    props.onMove([clamp(x.invert(toX), left, right), clamp(y.invert(toY), bottom, top)]);
  }

  const latest = useLatest({ x: px, y: py, moveToPixel });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    grips.set(element, latest);
    const behaviour = drag<SVGGElement, unknown>()
      .touchable(true)
      .subject((event: DragEvent) => nearestGrip(element, event))
      .on('start', ({ subject }: DragEvent) => subject.element.focus({ preventScroll: true }))
      .on('drag', ({ subject, x, y }: DragEvent) => subject.grip.current.moveToPixel(x, y));
    select(element).call(behaviour);
  }, [latest]);

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [dx, dy] = arrow.map((part) => (event.shiftKey ? 5 * part : part));
    if (onStep) onStep([dx, dy]);
    else moveToPixel(px + dx * KEY_STEP_PIXELS, py - dy * KEY_STEP_PIXELS);
  }

  return (
    <>
      <g
        ref={ref}
        class={`handle tone-${tone}`}
        transform={`translate(${px} ${py})`}
        display={isFinitePair(at) ? undefined : 'none'}
        role="slider"
        // SVG attributes are case-sensitive, and this one is all lower case.
        {...{ tabindex: 0 }}
        aria-label={`Point ${label}`}
        aria-valuemin={left}
        aria-valuemax={right}
        aria-valuenow={isFinitePair(at) ? at[0] : left}
        aria-valuetext={valueText ?? `(${formatNumber(at[0])}, ${formatNumber(at[1])})`}
        onKeyDown={onKeyDown}
      >
        <circle class="reach" r={22} />
        <circle class="halo" r={13} />
        <circle class="dot" r={7} />
      </g>
      <Label at={at} tone={tone} offset={labelOffset}>
        {label}
      </Label>
    </>
  );
}
