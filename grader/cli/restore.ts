import type { CommandModule } from 'yargs';

export const restoreCommand: CommandModule = {
  command: 'restore',
  describe: 'Put back locked files that were changed',
  handler: async () => (await import('./run-restore.js')).runRestore(),
};
