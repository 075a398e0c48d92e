import type { ComponentChildren } from 'preact';
import { CodeSample } from './code-sample.js';

interface TryThisProps {
  question: ComponentChildren;
  /** Hidden until the reader asks. */
  answer: ComponentChildren;
  /** The few lines of `tracezero` that do what the lesson did. */
  code: string;
}

/** A question to explore with the figures, and the lesson in code. */
export function TryThis({ question, answer, code }: TryThisProps) {
  return (
    <section>
      <h2>Try this</h2>
      <div class="try-this">
        <p>{question}</p>
        <details>
          <summary>Show the answer</summary>
          <p>{answer}</p>
        </details>
      </div>
      <h2>The same in code</h2>
      <CodeSample code={code} />
    </section>
  );
}
