import {
  Choice,
  codecs,
  Figure,
  Note,
  Select,
  TextField,
  useTask,
  useUrlState,
} from '../../components/index.js';
import { call, Hex, NOT_RUN, PEOPLE } from './shared.js';

const MAX_LENGTH = 80;
const COUNTS = [2, 3, 4, 5];
const NAMES = ['nobody', ...PEOPLE.map(({ name }) => name)];

export function Signatures() {
  const [count, setCount] = useUrlState('signers', 3, codecs.oneOf(COUNTS));
  const [motion, setMotion] = useUrlState('motion', 'a longer lunch', codecs.text(MAX_LENGTH));
  const [victim, setVictim] = useUrlState('forged', NAMES[0], codecs.oneOf(NAMES));
  const candidates = NAMES.slice(0, count + 1);

  const { result, error } = useTask(
    (signal) => {
      const statements = PEOPLE.slice(0, count).map(({ name }) => {
        const vote = (side: string): string => `${name} votes ${side} ${motion}`;
        return { name, signed: vote('for'), claimed: vote(name === victim ? 'against' : 'for') };
      });
      return call('aggregate', [statements], { signal });
    },
    [count, motion, victim],
  );

  const description = result
    ? `${result.signatures.length} signatures, ${result.signatures.length * result.aggregate.length} bytes in all, add up to one of ${result.aggregate.length} bytes. ${result.isValid ? 'It proves every vote at once.' : 'One vote was changed after signing, so the check fails, without saying which.'}`
    : error
      ? NOT_RUN
      : 'Signing…';
  const controls = (
    <>
      <Choice label="Signers" value={count} options={COUNTS} onChange={setCount} />
      <TextField label="Motion" value={motion} onChange={setMotion} maxLength={MAX_LENGTH} />
      <Select
        label="Change the vote of"
        value={candidates.includes(victim) ? victim : NAMES[0]}
        options={candidates}
        onChange={setVictim}
      />
    </>
  );
  return (
    <Figure
      title="Many votes, one signature"
      hint="Change a vote after it was signed."
      controls={controls}
      description={description}
    >
      {error && <Note kind="bad">{error}</Note>}
      {result && (
        <>
          <ul class="ledger">
            {result.statements.map(({ name, signed, claimed }, i) => (
              <li key={name} class={`tone-${PEOPLE[i].tone}`}>
                <span>
                  {claimed} {claimed !== signed && <span class="badge broken">changed</span>}
                </span>
                <Hex bytes={result.signatures[i]} />
              </li>
            ))}
            <li class="total">
              <strong>Their sum</strong>
              <Hex bytes={result.aggregate} />
            </li>
          </ul>
          <Note kind={result.isValid ? 'good' : 'bad'}>
            The aggregate signature is {result.isValid ? 'valid' : 'refused'}.
          </Note>
        </>
      )}
    </Figure>
  );
}
