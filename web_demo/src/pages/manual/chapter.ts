/** HTML from the repository's own Markdown, or a sample that can be run. */
export type Block = { readonly html: string } | { readonly code: string };

export interface Chapter {
  /** Its path under `docs/`, without ".md". */
  readonly id: string;
  readonly title: string;
  /** Relative to `docs/`: ".", ".." or a subfolder. */
  readonly folder: string;
  readonly blocks: readonly Block[];
}

export const addressOf = (id: string): string => `manual.html?page=${id}`;
