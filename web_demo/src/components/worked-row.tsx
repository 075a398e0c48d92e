import { type ComponentChildren, toChildArray } from 'preact';
import { useState } from 'preact/hooks';

/** Lines of arithmetic, one under another. */
export function Arithmetic({ lines }: { lines: readonly ComponentChildren[] }) {
  return (
    <ul class="arithmetic" aria-label="Arithmetic">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

interface WorkedRowProps {
  name: string;
  /** How the row follows from the numbers above it. Left out until the row is known. */
  arithmetic?: readonly string[];
  isCurrent?: boolean;
  class?: string;
  /** The cells after the name. */
  children: ComponentChildren;
}

/** A row of a worked table. Its name is a button that opens its arithmetic. */
export function WorkedRow({ name, arithmetic, isCurrent, children, ...row }: WorkedRowProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <tr {...row} aria-current={isCurrent ? 'step' : undefined}>
        <th scope="row">
          {arithmetic ? (
            <button
              type="button"
              class="opener"
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            >
              {name}
            </button>
          ) : (
            name
          )}
        </th>
        {children}
      </tr>
      {isOpen && arithmetic && (
        <tr class="opened">
          <td colSpan={1 + toChildArray(children).length}>
            <Arithmetic lines={arithmetic} />
          </td>
        </tr>
      )}
    </>
  );
}
