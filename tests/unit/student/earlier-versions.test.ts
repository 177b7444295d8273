import fs from 'node:fs';
import path from 'node:path';
import { arrange } from '../../../grader/intake/arrange';
import { openAssignment } from '../../../grader/judge/open-assignment';
import { rawFiles } from '../../../grader/judge/work';
import { createRepository } from '../../../grader/student/repository/create';
import { restoreLockedFiles } from '../../../grader/student/repository/locked-files';
import { updateRepository } from '../../../grader/student/repository/update';
import { writeNewAssignment } from '../../../grader/assignment/create/new-assignment';
import type { TemplateFile } from '../../../grader/assignment/assignment';
import { shippedAssignments } from '../../../grader/assignment/locate';
import { findRepository } from '../../../grader/assignment/repository-config';
import { hashOf } from '../../../grader/support/hash';
import { reference, tempFolder, writeTree } from '../../support/folders';

// The copy of the grader is made from the build, which this tier does without.
jest.mock('../../../grader/student/safe-copy/program', () => ({
  studentProgram: async () => ({ files: new Map(), packages: new Set() }),
}));

const LISTED = JSON.parse(fs.readFileSync(path.join(__dirname, 'given-out.json'), 'utf8'));

function lockedFilesOf(assignment) {
  return Object.entries<TemplateFile[]>(assignment.templates).flatMap(([language, files]) =>
    files.filter(({ locked }) => locked).map((file) => ({ ...file, language })),
  );
}

function editsIn(tree, assignment) {
  const arranged = arrange(rawFiles(tree), assignment);
  if (arranged.kind !== 'ready') throw new Error(arranged.reason);
  return arranged.lockedEdits;
}

describe.each(shippedAssignments())('%s', (id) => {
  const assignment = openAssignment(id);
  const locked = lockedFilesOf(assignment);

  // When you change a locked file, copy the old one to student-template/<id>/earlier/ and add the new one's
  // fingerprint to given-out.json. Never take a fingerprint out: students still have that version.
  test('keeps every version of a locked file that was given out', () => {
    const kept = locked.flatMap(({ path: name, text, earlier = [] }) =>
      [text, ...earlier].map((version) => `${path.basename(name)} ${hashOf([version]).slice(0, 12)}`),
    );
    expect(kept.sort()).toEqual(LISTED[id].toSorted());
  });

  test('takes no earlier version for an edit', () => {
    for (const { path: name, language, text, earlier = [] } of locked) {
      for (const version of [text, ...earlier]) {
        expect(editsIn({ ...reference(id, language), [name]: version }, assignment)).toEqual([]);
      }
    }
  });
});

describe("an instructor's own assignment, after a locked file was rewritten", () => {
  const MAIN = 'src/provided/main.ts';
  const OLD =
    "import { Game } from '../Game';\nconsole.log('The first version');\nconsole.log(new Game().toString());\n";
  const solution = reference('boggle');
  let assignment;
  beforeAll(() => {
    const folder = tempFolder();
    writeNewAssignment(folder, 'boggle');
    writeTree(folder, {
      'student-template/earlier/week 1/main.ts': OLD,
      'student-template/earlier/Game.ts': 'secret',
    });
    assignment = openAssignment(folder);
  });

  test('the old one is no edit, wherever it lies and however its lines end', () => {
    expect(editsIn({ ...solution, [MAIN]: OLD.replaceAll('\n', '\r\n') }, assignment)).toEqual([]);
    const flat = arrange(rawFiles({ ...solution, 'src/main.ts': OLD }), assignment);
    expect(flat).toMatchObject({
      lockedEdits: [],
      sources: expect.not.arrayContaining([expect.objectContaining({ text: OLD })]),
    });
  });

  test("an edit of the old one is an edit, and its diff holds only the student's change", () => {
    const [edit] = editsIn({ ...solution, [MAIN]: `${OLD}cheat();\n` }, assignment);
    expect(edit.diff.match(/^[-+](?![-+]).*/gm)).toEqual(['+cheat();']);
  });

  test('restore and update replace the old one without keeping it as an edit', async () => {
    const root = tempFolder();
    await createRepository(assignment, 'typescript', root);
    const repository = findRepository(root);
    const current = fs.readFileSync(path.join(root, MAIN), 'utf8');
    expect(editsIn({ ...solution, [MAIN]: OLD }, openAssignment(repository.assignmentFolder))).toEqual([]);
    expect(
      fs.readdirSync(path.join(repository.assignmentFolder, 'student-template/earlier')).join(),
    ).not.toContain('Game');

    for (const replace of [
      () => restoreLockedFiles(repository),
      async () => (await updateRepository(assignment, repository)).lockedFiles,
    ]) {
      writeTree(root, { [MAIN]: OLD });
      expect(await replace()).toEqual([{ file: MAIN }]);
      expect(fs.readFileSync(path.join(root, MAIN), 'utf8')).toBe(current);
    }
  });
});
