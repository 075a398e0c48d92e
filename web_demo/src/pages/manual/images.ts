// In a file of its own, as the development server's scan takes any JSX beside a glob for React's.
const IMAGES = import.meta.glob<string>('../../../../docs/**/*.{png,svg,jpg,webp}', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** Gives each picture, which the HTML names by its path in the repository, its address on the site. */
export function withImages(html: string): string {
  return html.replace(/data-path="(.*?)"/g, (_, path) => `src="${IMAGES[`../../../../${path}`]}"`);
}
