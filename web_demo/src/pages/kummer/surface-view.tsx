import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useWidth } from '../../components/index.js';
import type { Painter, View } from './painter.js';
import { dot, REACH, sample, type Vector } from './shape.js';

const VIEW_BOX = `${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}`;

/** The surface as a cloud of dots, fainter with distance. It needs no WebGL. */
function Cloud({ shape, axes, chosen }: View) {
  const points = useMemo(() => sample(shape), [shape]);
  const project = (at: Vector) => axes.map((axis) => dot(axis, at));
  const layers = ['', '', ''];
  for (const [x, y, near] of points.map(project)) {
    layers[near < -0.5 ? 0 : near < 0.5 ? 1 : 2] += `M${x.toFixed(3)} ${(-y).toFixed(3)}h0`;
  }
  return (
    <svg class="cloud" aria-hidden="true" viewBox={VIEW_BOX}>
      {[0.2, 0.45, 0.9].map((opacity, i) => (
        <path key={opacity} d={layers[i]} opacity={opacity} />
      ))}
      {shape.nodes.map(({ point, at }, i) => {
        const [x, y, near] = project(at);
        const tone = i === chosen ? 'tone-green' : 'tone-orange';
        return (
          <circle
            key={String(point)}
            class={tone}
            cx={x}
            cy={-y}
            r={(i === chosen ? 0.08 : 0.05) + 0.01 * near}
          />
        );
      })}
    </svg>
  );
}

/** A ring round the chosen node, which shows even when the surface is in front of it. */
function Marker({ shape, axes, chosen }: View) {
  const [x, y] = axes.map((axis) => dot(axis, shape.nodes[chosen].at));
  return (
    <svg class="marker" aria-hidden="true" viewBox={VIEW_BOX}>
      <ellipse cx={x} cy={-y} rx={0.14} ry={0.14} />
    </svg>
  );
}

interface SurfaceViewProps extends View {
  /** Receives a drag, as a part of the picture's side. */
  onDrag(dx: number, dy: number): void;
}

export function SurfaceView({ shape, axes, chosen, onDrag }: SurfaceViewProps) {
  const [frame, side] = useWidth();
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointer = useRef<PointerEvent>(undefined);
  const [painter, setPainter] = useState<{ paint: Painter } | 'loading' | 'none'>('loading');

  useEffect(() => {
    // Asked for here, because three.js logs an error when it is refused a context.
    const context = canvas.current?.getContext('webgl2', { antialias: false, depth: false });
    if (!context) return setPainter('none');
    canvas.current?.addEventListener('webglcontextlost', () => setPainter('none'));
    import('./painter.js')
      .then(({ createPainter }) => setPainter({ paint: createPainter(context) }))
      .catch(() => setPainter('none'));
  }, []);

  useEffect(() => {
    if (typeof painter === 'string' || side === 0) return;
    const request = requestAnimationFrame(() => painter.paint({ shape, axes, chosen }, side));
    return () => cancelAnimationFrame(request);
  }, [painter, shape, axes, chosen, side]);

  function onPointerMove(event: PointerEvent): void {
    const last = pointer.current;
    if (last?.pointerId !== event.pointerId) return;
    pointer.current = event;
    onDrag((event.clientX - last.clientX) / side, (event.clientY - last.clientY) / side);
  }

  return (
    <>
      <div
        ref={frame}
        class="surface"
        role="img"
        aria-label="A Kummer surface with its 16 nodes"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          pointer.current = event;
        }}
        onPointerMove={onPointerMove}
        onLostPointerCapture={(event) => {
          if (event.target === event.currentTarget) pointer.current = undefined;
        }}
      >
        {painter === 'none' ? <Cloud {...{ shape, axes, chosen }} /> : <canvas ref={canvas} />}
        <Marker {...{ shape, axes, chosen }} />
      </div>
      {painter === 'none' && (
        <p class="plot-title">WebGL is not available, so the surface is drawn as dots.</p>
      )}
    </>
  );
}
