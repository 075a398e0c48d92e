/** The last result of each suite, kept in this browser so that a reload does not lose it. */
import { useState } from 'preact/hooks';
import type { SuiteResult } from '../../../../bench/suite.js';

export interface DatedResult extends SuiteResult {
  /** In milliseconds since 1970. */
  readonly measuredAt: number;
}

/** Change the number with the shape of a result. */
const KEY = 'tracezero benchmarks 1';

function isResult({ rows, remarks, measuredAt }: DatedResult): boolean {
  return rows.length > 0 && Array.isArray(remarks) && Number.isFinite(measuredAt);
}

function load(): DatedResult[] {
  try {
    return (JSON.parse(localStorage.getItem(KEY) ?? '[]') as DatedResult[]).filter(isResult);
  } catch {
    return [];
  }
}

function save(results: DatedResult[]): DatedResult[] {
  try {
    localStorage.setItem(KEY, JSON.stringify(results));
  } catch {
    // Storage is off or full. The results stay on show, and can be copied.
  }
  return results;
}

export function useSavedResults() {
  const [results, setResults] = useState(load);
  return {
    results,
    add(result: SuiteResult): void {
      const dated = { ...result, measuredAt: Date.now() };
      setResults((old) => save([dated, ...old.filter(({ name }) => name !== result.name)]));
    },
    clear: (): void => setResults(save([])),
  };
}
