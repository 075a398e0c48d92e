export const NOT_LOADED =
  'Part of this page could not be loaded. Check the connection, and reload.';

/** How Chromium, Firefox, Safari and Vite word a failed `import()`. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script|Unable to preload/;

/** What went wrong, for the reader. */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return FAILED_IMPORT.test(message) ? NOT_LOADED : message;
}
