import type { SourceFile } from '../model/source';
import type { Fingerprint } from './fingerprint';

/** Somebody's code. Only the fingerprint is held: sources are loaded for the few pairs that are shown. */
export interface Work {
  id: string;
  name?: string;
  fingerprint: Fingerprint;
  loadSources: () => Promise<readonly SourceFile[]>;
}
