/** Keeps a plot's labels off its points, off one another and inside the picture. */

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Pixels between a point's centre and the nearest edge of a label that has to move. */
const GAPS = [10, 18, 28, 40];
const DIRECTIONS = [-1, 1, 0].flatMap((dy) => [1, -1, 0].map((dx) => [dx, dy])).slice(0, -1);

function overlap(a: Box, b: Box): number {
  const width = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const height = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

function placesAround(x: number, y: number, { width, height }: Box): Box[] {
  return GAPS.flatMap((gap) =>
    DIRECTIONS.map(([dx, dy]) => {
      const reach = gap / Math.hypot(dx, dy);
      const [left, top] = [x + dx * (reach + width / 2), y + dy * (reach + height / 2)];
      return { left: left - width / 2, top: top - height / 2, width, height };
    }),
  );
}

/** A label stays where it asked to be if that is free, and else takes the nearest free place. */
export function arrangeLabels(svg: SVGSVGElement): void {
  const labels = [...svg.querySelectorAll<SVGTextElement>('.label')];
  for (const label of labels) label.removeAttribute('transform');
  const frame = svg.getBoundingClientRect();
  const taken: Box[] = [...svg.querySelectorAll('.dot')].map((dot) => dot.getBoundingClientRect());
  const asked = labels.map((label) => label.getBoundingClientRect());
  const cost = (box: Box): number =>
    Math.round(
      taken.reduce((sum, other) => sum + overlap(box, other), 0) +
        (box.width * box.height - overlap(box, frame)),
    );

  labels.forEach((label, i) => {
    const [x, y] = [frame.left + Number(label.dataset.x), frame.top + Number(label.dataset.y)];
    const best = placesAround(x, y, asked[i]).reduce(
      (least, box) => (cost(box) < cost(least) ? box : least),
      asked[i],
    );
    taken.push(best);
    const shift = `${best.left - asked[i].left} ${best.top - asked[i].top}`;
    label.setAttribute('transform', `translate(${shift})`);
  });
}
