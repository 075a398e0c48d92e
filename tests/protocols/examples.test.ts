import { expect, test, vi } from 'vitest';

const programs = import.meta.glob('../../examples/*.ts');

const WARNING = expect.stringMatching(/experimental.*no outside review/);

const EXPECTED = {
  'identity-encryption': [
    WARNING,
    '12 bytes became 229',
    'bob@example.org reads: Meet at noon',
    'eve@example.org gets: DECRYPTION_FAILED',
  ],
  'aggregate-signatures': [
    WARNING,
    'one vote verifies: true',
    'all verify from 169 bytes: true',
    'a changed vote verifies: false',
  ],
  'three-party-key': [
    WARNING,
    expect.stringMatching(/^([0-9a-f]{64})\n\1\n\1$/),
    'the keys agree: true',
  ],
  'group-key-exchange': [WARNING, 'the keys agree: true', 'the raw secret can be recognised: true'],
  'attribute-encryption': [
    WARNING,
    'Alice decrypts: true',
    'Bob decrypts: false',
    'Bob and Carol decrypt together: false',
  ],
  'drand-beacon': [
    'round 1000 was due at 2023-08-23T15:59:24.000Z',
    'its beacon verifies: true',
    'it passes for round 1001: false',
    'randomness: fe290beca10872ef2fb164d2aa4442de4566183ec51c56ff3cd603d930e54fdd',
  ],
  'time-locked-file': [
    'anyone, after the time: my bid is 70',
    'anyone, before it: no beacon before 2100-01-01T00:00:00.000Z',
    'the owner, before it: my bid is 90',
  ],
  'light-client': [
    'a proof verifies: true',
    '448 signers in 96 bytes: true',
    'with an absent member claimed: false',
  ],
  'threshold-signature': [
    'signed by 1, 2, 3: true',
    'signed by 3, 4, 5: true',
    'signed by 4, 5: false',
  ],
  'kzg-commitment': [`1 + X + … + X^63 at 2 is ${2n ** 64n - 1n}: true`, 'it is one more: false'],
};

test.each(Object.entries(EXPECTED))('examples/%s.ts', async (name, expected) => {
  const lines = [];
  const log = vi
    .spyOn(console, 'log')
    .mockImplementation((...parts) => lines.push(parts.join(' ')));
  try {
    await programs[`../../examples/${name}.ts`]();
  } finally {
    log.mockRestore();
  }
  expect(lines).toEqual(expected);
});
