// What the build gives jest's packages in place of those that need a terminal or a disk.
import { isObject, property } from '../../host';

export { format } from '../../console';

/** Takes the place of `globalThis`, where `expect` would keep its matchers within the student's reach. */
export const realm: object = { __proto__: globalThis };

/** Jest takes any object with an `asymmetricMatch` for a matcher, even one that the code under test returned. */
export const matchers = { isGenuine: (_value: unknown): boolean => false };

const plain = (text: unknown): string => String(text);
export default {
  bgYellow: plain,
  bold: plain,
  dim: plain,
  green: plain,
  inverse: plain,
  red: plain,
  yellow: plain,
};

export const sep = '/';
export const ErrorWithStack = Error;
export const isPromise = (value: unknown): boolean => typeof property(value, 'then') === 'function';
export const pluralize = (word: string, count: number): string => `${count} ${word}${count === 1 ? '' : 's'}`;

export function convertDescriptorToString(title: unknown): string {
  return String(isObject(title) ? property(title, 'name') : title);
}

// The host finds the student's line itself.
export const separateMessageFromStack = (): object => ({ stack: '' });
export const formatStackTrace = (): string => '';
export const formatExecError = formatStackTrace;
