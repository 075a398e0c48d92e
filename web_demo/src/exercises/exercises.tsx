import { useId, useMemo, useState } from 'preact/hooks';
import {
  Arithmetic,
  Button,
  CopyButton,
  codecs,
  NumberField,
  Toggle,
  useUrlState,
} from '../components/index.js';
import { MAX_ANSWER_LENGTH } from './answers.js';
import { type Exercise, exercisesOf, type Setter } from './exercise.js';
import './exercises.css';

const MAX_SEED = 999_999;

function verdictOn({ answer }: Exercise, text: string) {
  const isRight = answer.isRight(text);
  if (isRight === undefined)
    return { tone: 'orange', words: `That could not be read. Write ${answer.form}.` };
  return isRight
    ? { tone: 'green', words: 'Right.' }
    : { tone: 'red', words: 'Wrong. Try again, or open the solution.' };
}

function Problem({ exercise, isSolved }: { exercise: Exercise; isSolved: boolean }) {
  const { title, question, answer, solution } = exercise;
  const id = useId();
  const [text, setText] = useState('');
  const [isChecked, setChecked] = useState(false);
  const verdict = isChecked ? verdictOn(exercise, text) : undefined;
  return (
    <li>
      <form
        aria-labelledby={`${id}-title`}
        onSubmit={(event) => {
          event.preventDefault();
          setChecked(true);
        }}
      >
        <h3 id={`${id}-title`}>{title}</h3>
        <p id={`${id}-question`}>{question}</p>
        <div class="controls">
          <div class="control">
            <label for={id}>Answer</label>
            <input
              id={id}
              type="text"
              size={20}
              maxLength={MAX_ANSWER_LENGTH}
              value={text}
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              aria-describedby={`${id}-question ${id}-form`}
              onInput={(event) => {
                setText(event.currentTarget.value);
                setChecked(false);
              }}
            />
          </div>
          <button type="submit">Check</button>
        </div>
        <span id={`${id}-form`} class="hint">
          Write {answer.form}.
        </span>
        <output class={verdict && `tone-${verdict.tone}`}>{verdict?.words}</output>
        <details open={isSolved}>
          <summary>Worked solution</summary>
          <Arithmetic lines={[...solution, <strong key="answer">Answer: {answer.text}</strong>]} />
        </details>
      </form>
    </li>
  );
}

/** Prints the exercises without the lesson. */
function printSheet(): void {
  const { classList } = document.documentElement;
  classList.add('sheet');
  addEventListener('afterprint', () => classList.remove('sheet'), { once: true });
  print();
}

/** A lesson's exercises, with numbers that follow from the seed in the URL. */
export function Exercises({ setters }: { setters: readonly Setter[] }) {
  const [seed, setSeed] = useUrlState('seed', 1, codecs.integer(0, MAX_SEED));
  const [isSolved, setSolved] = useState(false);
  const exercises = useMemo(() => exercisesOf(setters, seed), [setters, seed]);
  return (
    <section id="exercises" class="exercises" aria-labelledby="exercises-title">
      <h2 id="exercises-title">
        Exercises <span class="hint">set {seed}</span>
      </h2>
      <p class="advice">
        Pencil and paper are enough. Any equal form counts: modulo 7 you may write 6 as −1, 13 or
        5/2.
      </p>
      <ol key={seed}>
        {exercises.map((exercise) => (
          <Problem key={exercise.title} {...{ exercise, isSolved }} />
        ))}
      </ol>
      <div class="controls tools">
        <NumberField label="Seed" integer min={0} max={MAX_SEED} value={seed} onChange={setSeed} />
        <Button onClick={() => setSeed(Math.floor(Math.random() * MAX_SEED))}>New numbers</Button>
        <CopyButton text={new URL(`?seed=${seed}#exercises`, location.href).href}>
          Copy a link to this set
        </CopyButton>
        <Toggle label="Show all solutions" value={isSolved} onChange={setSolved} />
        <Button onClick={printSheet}>Print the set</Button>
      </div>
    </section>
  );
}
