import type { Argv, CommandModule } from 'yargs';
import { LANGUAGES } from '../model/language';
import { ASSIGNMENT_OPTION, UNCONFINED_OPTION, wholeNumber } from './options';
import type { PlayOptions } from './run-play';

export const playCommand: CommandModule<object, PlayOptions> = {
  command: 'play [path]',
  describe: 'Play the game on a submission, or on the reference',
  builder: (parser: Argv) =>
    parser
      .positional('path', {
        type: 'string',
        describe: 'A folder, zip or jar',
        defaultDescription: 'this repository, or else the reference',
      })
      .options({
        assignment: ASSIGNMENT_OPTION,
        language: { choices: LANGUAGES, describe: 'Which reference to play', conflicts: 'path' },
        port: {
          type: 'number',
          requiresArg: true,
          coerce: wholeNumber('--port', 65_535),
          describe: 'Where to serve a web game',
          defaultDescription: '8024, or any free port',
        },
        open: {
          type: 'boolean',
          default: true,
          describe: 'Open a web game in the browser; --no-open does not',
        },
        unconfined: UNCONFINED_OPTION,
      })
      .example('$0 play -a memory', 'Play the reference')
      .example('$0 play work.zip -a boggle', "Play a student's work"),
  handler: async (options) => (await import('./run-play.js')).runPlay(options),
};
