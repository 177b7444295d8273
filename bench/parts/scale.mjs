import path from 'node:path';
import { mixedClass, writeClass } from '../classes.mjs';
import { grade } from '../fairmark.mjs';
import { figure, ratio } from '../report.mjs';

const SMALL = 500;
const FACTOR = 10;
const TARGETS = { time: 11, gigabytes: 1 };

/** A class of 5,000 against one of 500. */
export async function scale({ assignment, folder, sized }) {
  const gradeClassOf = async (size) => {
    const submissions = mixedClass(assignment, 'typescript', size);
    const graded = await grade(assignment, writeClass(path.join(folder, `class-${size}`), submissions));
    figure(`${size} submissions`, graded);
    return graded;
  };
  const small = await gradeClassOf(sized(SMALL));
  const large = await gradeClassOf(sized(SMALL) * FACTOR);
  ratio('times as long', large.seconds / small.seconds, { atMost: TARGETS.time });
  if (large.megabytes > 0) ratio('peak memory in GB', large.megabytes / 1024, { atMost: TARGETS.gigabytes });
}
