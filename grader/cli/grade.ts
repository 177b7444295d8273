import type { Argv, CommandModule } from 'yargs';
import { ASSIGNMENT_OPTION, JOBS_OPTION, once, textOption, UNCONFINED_OPTION } from './options';
import type { GradeArguments } from './run-grade';

/** What a regrade into the same folder uses again, unless --no-<name> drops it. */
function rememberedOption(
  name: string,
  describe: string,
): { type: 'string'; describe: string; coerce: (value: string | string[] | false) => string | false } {
  return { type: 'string', describe, coerce: (value) => value !== false && once(`--${name}`)(value) };
}

export const gradeCommand: CommandModule<object, GradeArguments> = {
  command: 'grade [submissions]',
  describe: 'Grade a class on every check, and write its reports',
  builder: (parser: Argv) =>
    parser
      .positional('submissions', {
        type: 'string',
        describe: "An LMS's bulk download, or a folder or zip with a folder, zip or jar for each student",
      })
      .options({
        assignment: ASSIGNMENT_OPTION,
        out: {
          ...textOption('--out', 'The folder for the results. Use it again to regrade'),
          alias: 'o',
          demandOption: true,
        },
        seed: textOption('--seed', 'The course seed. By default one is made once, and kept with the results'),
        jobs: JOBS_OPTION,
        unconfined: UNCONFINED_OPTION,
        roster: rememberedOption('roster', "A class list, or the LMS's exported gradebook to fill in"),
        column: rememberedOption('column', "The gradebook's column for this assignment, if that is unclear"),
        policy: rememberedOption('policy', 'JSON with the deadline, late and early rules, and extensions'),
        times: rememberedOption('times', 'A CSV of student and time, for a download without times'),
        provided: rememberedOption('provided', "Your own copies of the course's provided Java files"),
        compare: {
          type: 'string',
          array: true,
          nargs: 1,
          coerce: (values: (string | false)[]) => !values.includes(false) && values.map(String),
          describe: "An earlier term's submissions, to look for similar work in",
        },
        overrides: rememberedOption(
          'overrides',
          'A CSV of decisions by staff: student, action, target, value, reason',
        ),
        confirm: {
          type: 'string',
          array: true,
          describe: "Release held grades for upload: these students', or all that the last run showed",
        },
        'keep-higher': { type: 'boolean', describe: 'From now on, never lower a released score' },
        reveal: { type: 'boolean', default: false, describe: "Show hidden cases in students' reports" },
      })
      .group(['assignment', 'out', 'seed', 'jobs', 'unconfined'], 'Grading:')
      .group(['roster', 'column', 'policy', 'times', 'provided', 'compare'], 'Your course:')
      .group(['overrides', 'confirm', 'keep-higher', 'reveal'], 'After a first look:')
      .example('$0 grade class.zip -a boggle --out marks', 'Grade, then open marks/index.html')
      .example(
        '$0 grade class.zip -a boggle --out marks --roster gradebook.csv',
        'Also fill in the gradebook',
      )
      .example('$0 grade --out marks --confirm', 'Grade the stored class again, releasing held grades'),
  handler: async (options) => (await import('./run-grade.js')).runGrade(options),
};
