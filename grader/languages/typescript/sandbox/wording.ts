import ts from 'typescript';
import { nodesAround } from '../compiler/syntax';
import type { Place } from './source-lines';

const MAX_QUOTED = 80;

/** The errors of QuickJS whose words in Node follow from their own. */
const EXACT: [RegExp, string][] = [
  [
    /^TypeError: cannot read property '(.*)' of (undefined|null)$/,
    "TypeError: Cannot read properties of $2 (reading '$1')",
  ],
  [
    /^TypeError: cannot set property '(.*)' of (undefined|null)$/,
    "TypeError: Cannot set properties of $2 (setting '$1')",
  ],
  [/^ReferenceError: '(.*)' is not defined$/, 'ReferenceError: $1 is not defined'],
  [/^ReferenceError: (.*) is not initialized$/, "ReferenceError: Cannot access '$1' before initialization"],
  [/^RangeError: invalid array length$/, 'RangeError: Invalid array length'],
  [/^RangeError: (BigInt )?division by zero$/i, 'RangeError: Division by zero'],
  [/^RangeError: Date value is NaN$/, 'RangeError: Invalid time value'],
  [/^TypeError: empty array$/, 'TypeError: Reduce of empty array with no initial value'],
  [/^URIError: .*$/, 'URIError: URI malformed'],
];

/** Words an error as Node does, which is what the student can look up. */
export function inNodesWords(text: string, place: Place | undefined): { text: string; isExact: boolean } {
  const exact = EXACT.find(([pattern]) => pattern.test(text));
  if (exact) return { text: text.replace(...exact), isExact: true };
  const call = place && callAt(place);
  if (!call || !/^TypeError: not a (function|constructor)$/.test(text)) {
    return {
      text: text.replace(/^TypeError: cannot (read|set) property of /, 'TypeError: Cannot $1 properties of '),
      isExact: false,
    };
  }
  const callee = call.expression.getText(place.unit.tree).replace(/\s+/g, '').slice(-MAX_QUOTED);
  return {
    text: `TypeError: ${callee} is not a ${ts.isNewExpression(call) ? 'constructor' : 'function'}`,
    isExact: /^[\w$.]+$/.test(callee),
  };
}

/** False for an error that Node gave through the guest's `native`, and for one that the student made. */
export function isEnginesOwn(message: string, trace: string, place: Place): boolean {
  if (/^\s*at native\b/m.test(trace)) return false;
  const call = callAt(place);
  if (!call || !ts.isIdentifier(call.expression) || !call.expression.text.endsWith('Error')) return true;
  // The engine may have failed in the arguments.
  return (
    /^(cannot (read|set) property |'.*' is not defined$)/.test(message) &&
    !place.unit.tree.text.includes(message)
  );
}

function callAt({ unit, position }: Place): ts.CallExpression | ts.NewExpression | undefined {
  return nodesAround(unit.tree, position).findLast(ts.isCallOrNewExpression);
}
