import type * as DolosCore from '@dodona/dolos-core' with { 'resolution-mode': 'import' };

export type Dolos = typeof DolosCore;

export function loadDolos(): Promise<Dolos>;
