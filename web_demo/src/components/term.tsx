import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { GLOSSARY, REFERENCE, type TermName } from '../glossary.js';

function Definition({ of }: { of: TermName }) {
  const parts = GLOSSARY[of].split(REFERENCE);
  return parts.map((part, i) => {
    if (i % 3 === 0) return part;
    return i % 3 === 1 && <Term of={(parts[i + 1] ?? part) as TermName}>{part}</Term>;
  });
}

/** TypeScript types any text between tags as `string`, so a bare name is checked as it is drawn. */
type TermProps = { of: TermName; children: ComponentChildren } | { of?: never; children: string };

/** A word whose glossary entry opens under its line. `of` names the entry, if the words differ. */
export function Term({ of, children }: TermProps) {
  const name = (of ?? children) as TermName;
  if (!(name in GLOSSARY)) throw new Error(`The glossary has no entry “${name}”.`);
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <span class="unbroken">
        <button
          type="button"
          class="term"
          aria-expanded={isOpen}
          aria-controls={id}
          onClick={() => setOpen(!isOpen)}
          onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
        >
          {children}
        </button>
      </span>
      {isOpen && (
        <span id={id} class="definition" role="note" aria-label={name}>
          <strong>{name}.</strong> <Definition of={name} />
        </span>
      )}
    </>
  );
}

/** Every entry, in the order of the alphabet. */
export function Glossary() {
  const names = (Object.keys(GLOSSARY) as TermName[]).sort((a, b) => a.localeCompare(b, 'en'));
  return (
    <dl class="glossary">
      {names.map((name) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{GLOSSARY[name].replace(REFERENCE, '$1')}</dd>
        </div>
      ))}
    </dl>
  );
}
