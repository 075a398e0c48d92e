import { readdirSync } from 'node:fs';

/** The name of every page, without ".html". */
export const allPages = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.html'))
  .map((file) => file.replace(/\.html$/, ''));

/** The pages to build and to test: all, or those of `PAGES=kummer,pairings`. */
export const chosenPages = process.env.PAGES?.split(',') ?? allPages;
