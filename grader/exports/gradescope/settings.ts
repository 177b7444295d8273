import { Type, type Static } from '@sinclair/typebox';
import { closed, FILE_HEADER, oneOf } from '../../support/schema';

const VISIBILITIES = ['after_published', 'after_due_date', 'visible', 'hidden'] as const;
export const SETTINGS_FILE = 'gradescope.json';
export const POLICY_FILE = 'policy.json';

export const Settings = closed({ ...FILE_HEADER, seed: Type.String(), visibility: oneOf(VISIBILITIES) });
export type Settings = Static<typeof Settings>;
