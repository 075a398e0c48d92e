/** Importing this file is what loads KaTeX and its fonts, so only pages with formulas pay for them. */
import katex from 'katex';
import 'katex/dist/katex.min.css';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** TeX, inline or as a `block` that scrolls by itself when it is too wide. */
export function Formula({ tex, block = false }: { tex: string; block?: boolean }) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (ref.current) katex.render(tex, ref.current, { displayMode: block });
  }, [tex, block]);
  return (
    <span ref={ref} class={block ? 'formula-block' : 'unbroken'} tabIndex={block ? 0 : undefined} />
  );
}
