import { codecs, Figure, Note, TextField, useTask, useUrlState } from '../../components/index.js';
import { call, Hex, NOT_RUN } from './shared.js';

const MAX_LENGTH = 200;
const address = codecs.where(codecs.text(MAX_LENGTH), (text) => text.trim() !== '');
const addressField = {
  maxLength: MAX_LENGTH,
  validate: (text: string) => (address.parse(text) === undefined ? 'Enter an address.' : undefined),
};

export function Identity() {
  const [to, setTo] = useUrlState('to', 'bob@example.org', address);
  const [text, setText] = useUrlState('text', 'Lunch at noon?', codecs.text(MAX_LENGTH));
  const [reader, setReader] = useUrlState('reader', 'bob@example.org', address);

  const sent = useTask(
    async (signal) => ({ to, ...(await call('encrypt', [to, text], { signal })) }),
    [to, text],
  );
  const letter = sent.result;
  const { result, error } = useTask(
    async (signal) =>
      letter && {
        to: letter.to,
        reader,
        text: await call('decrypt', [reader, letter.ciphertext], { signal }),
      },
    [letter, reader],
  );

  const failure = sent.error ?? error;
  let description = failure ? NOT_RUN : 'Encrypting…';
  if (result?.text === null)
    description = `The text was encrypted to “${result.to}”, so the key for “${result.reader}” cannot open it.`;
  else if (result)
    description = `The text was encrypted to “${result.to}”, and the key for that address opens it.`;

  return (
    <Figure
      title="A letter to an address"
      hint="Change one character of either address."
      description={description}
    >
      <div class="columns parties">
        <div class="panel">
          <h3>The sender</h3>
          <TextField label="To" value={to} onChange={setTo} {...addressField} />
          <TextField label="Text" value={text} onChange={setText} maxLength={MAX_LENGTH} />
        </div>
        <div class="panel">
          <h3>In public</h3>
          <div>
            <span class="hint">The authority’s public key</span>
            <Hex bytes={letter?.masterPublicKey} />
          </div>
          <div>
            <span class="hint">The ciphertext</span>
            <Hex bytes={letter?.ciphertext} />
          </div>
        </div>
        <div class="panel">
          <h3>The reader</h3>
          <TextField
            label="Holds the key for"
            value={reader}
            onChange={setReader}
            {...addressField}
          />
          {result?.text === null && <Note kind="bad">Decryption fails.</Note>}
          {typeof result?.text === 'string' && (
            <Note kind="good">
              Reads: <bdi>{result.text}</bdi>
            </Note>
          )}
        </div>
      </div>
      {failure && <Note kind="bad">{failure}</Note>}
    </Figure>
  );
}
