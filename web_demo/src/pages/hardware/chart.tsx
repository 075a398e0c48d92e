import { type PlotOptions, plot } from '@observablehq/plot';
import { useLayoutEffect } from 'preact/hooks';
import { useWidth } from '../../components/index.js';

const HEIGHT = 400;

/** A plot as wide as its figure. Screen readers skip it, so a table has to hold the same numbers. */
export function Chart({ options }: { options: PlotOptions }) {
  const [ref, width] = useWidth();
  useLayoutEffect(() => {
    if (width === 0) return;
    const chart = plot({
      width,
      height: HEIGHT,
      marginTop: 28,
      marginLeft: 66,
      marginBottom: 40,
      style: { fontSize: '12px', fontFamily: 'inherit' },
      ...options,
    });
    ref.current?.append(chart);
    return () => chart.remove();
  }, [options, width]);
  return <div ref={ref} style={{ height: `${HEIGHT}px` }} aria-hidden="true" />;
}
