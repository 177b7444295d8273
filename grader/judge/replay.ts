import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Type } from '@sinclair/typebox';
import { InputError } from '../support/input-error';
import { conforms } from '../support/validate';

/** All that is needed to repeat a failure, on a machine that has neither the case nor the course seed. */
export interface Replay {
  check: string;
  play: string;
  seed: string;
  input: unknown;
}

/** In the place of a play's name, where the input is a whole case with the reference's answers. */
export const RECORDED = '';

const VERSION = 'r1';
const Fields = Type.Tuple([Type.String(), Type.String(), Type.String(), Type.Unknown()]);

/** A token that every shell passes on unchanged. */
export function encodeReplay({ check, play, seed, input }: Replay): string {
  return VERSION + deflateRawSync(JSON.stringify([check, play, seed, input])).toString('base64url');
}

export function decodeReplay(token: string): Replay {
  const fields = token.startsWith(VERSION) ? unpack(token.slice(VERSION.length)) : undefined;
  if (!conforms(Fields, fields)) {
    throw new InputError(
      '--replay',
      'the code is cut off or mistyped.',
      'Copy the whole command from the report.',
    );
  }
  const [check, play, seed, input] = fields;
  return { check, play, seed, input };
}

function unpack(packed: string): unknown {
  try {
    return JSON.parse(
      inflateRawSync(Buffer.from(packed, 'base64url'), { maxOutputLength: 2 ** 20 }).toString(),
    );
  } catch {
    return undefined;
  }
}
