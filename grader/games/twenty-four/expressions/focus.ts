/** The behaviour that an expression tests. `game` is all of them at once, just as a player meets them. */
export const FOCUSES = [
  'arithmetic',
  'division',
  'tokens',
  'precedence',
  'chains',
  'brackets',
  'game',
] as const;
export type Focus = (typeof FOCUSES)[number];

export function judgesPostfix(focus: Focus): boolean {
  return focus !== 'arithmetic' && focus !== 'division' && focus !== 'game';
}

/** How an answer went wrong. Two failures that differ in this come from different mistakes. */
export type Way = 'postfix' | 'value' | 'limit';
