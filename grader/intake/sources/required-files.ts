import { posix } from 'node:path';
import type { Note } from '../../model/results';
import { listed } from '../../support/words';
import { isBuildFolder, stemOf } from '../files/file-kinds';
import { preferring, withLeast } from '../../support/preferring';
import {
  areIdentical,
  distanceFrom,
  folderOf,
  foldersOf,
  sameName,
  type HandedFile,
  type Layout,
} from '../../languages/layout';
import { archiveDepth, declares, withoutWhitespace } from './handed-file';
import { otherVersionsOf } from './versions';

export interface Wanted {
  path: string;
  /** Wrong names that clearly mean its class. */
  aliases: string[];
  starter?: string;
  /** Whether checks call its class themselves, and not only through another. */
  isCalled: boolean;
}

export type Located =
  | { kind: 'located'; required: Map<string, HandedFile>; passedOver: Set<HandedFile>; notes: Note[] }
  | { kind: 'ambiguous'; name: string; files: HandedFile[] };

interface Search {
  wanted: Wanted;
  candidates: HandedFile[];
}

const LOOKS_OLD = /(^|[^a-z])(old|backups?|copy|drafts?)([^a-z]|$)/i;

/** Finds the one file meant for each expected path. Only names, places and content decide, never order. */
export function locateRequired(
  wanted: Wanted[],
  files: HandedFile[],
  layout: Layout,
  choose: string[],
): Located {
  const searches = wanted.map((each) => ({
    wanted: each,
    candidates: candidatesFor(each, files, wanted, layout, choose),
  }));
  const open = searches.filter(({ candidates }) => candidates.length > 0);
  const settled = new Map<Wanted, HandedFile[]>();

  // A file that is settled can settle those that it uses, so take the clearest case first, and look again.
  for (let first = open[0]; first !== undefined; first = open[0]) {
    const known = [...settled.values()].flat();
    const narrowed = open.map((search) => ({ search, ...narrow(search, known, layout, choose) }));
    const [next] = withLeast(
      narrowed.filter((each) => areIdentical(each.files)),
      (each) => each.rank,
    );
    if (next === undefined) {
      return {
        kind: 'ambiguous',
        name: first.wanted.path,
        files: narrow(first, known, layout, choose).files,
      };
    }
    settled.set(next.search.wanted, next.files);
    open.splice(open.indexOf(next.search), 1);
  }

  const unclaimed = files.filter((file) => !wanted.some((each) => sameName(file.stem, stemOf(each.path))));
  const required = new Map<string, HandedFile>();
  const notes: Note[] = [];
  const certain = [...settled.values()].filter((copies) => copies.length === 1).flat();
  for (const search of searches) {
    const taken = [...required.values()];
    const copies = atExpectedPath(settled.get(search.wanted) ?? [], search.wanted);
    const [file] = withLeast(copies, (copy) => distanceFrom([...certain, ...taken], copy));
    if (file === undefined || taken.includes(file)) continue;
    const versions = otherVersionsOf(file, files, layout).filter(
      (other) => unclaimed.includes(other) && isWork(other, search.wanted),
    );
    if (versions.length > 0 && !choose.includes(file.origin)) {
      return { kind: 'ambiguous', name: search.wanted.path, files: [file, ...versions] };
    }
    search.candidates.push(...versions.filter((other) => !search.candidates.includes(other)));
    required.set(search.wanted.path, file);
    notes.push(...notesOn(file, search));
  }
  const passedOver = new Set(searches.flatMap(({ candidates }) => candidates));
  return { kind: 'located', required, passedOver, notes };
}

export function isStarter(file: HandedFile, wanted: Wanted): boolean {
  return wanted.starter !== undefined && file.compact === withoutWhitespace(wanted.starter);
}

/** Files of the right name; failing real work among those, files that declare the class. */
function candidatesFor(
  wanted: Wanted,
  files: HandedFile[],
  all: Wanted[],
  layout: Layout,
  choose: string[],
): HandedFile[] {
  const name = stemOf(wanted.path);
  const named = files.filter((file) => sameName(file.stem, name));
  const unclaimed = files.filter((file) => !all.some((each) => sameName(file.stem, stemOf(each.path))));
  const versions = named.flatMap((file) => otherVersionsOf(file, files, layout));
  const declaring = unclaimed.filter((file) => declares(file, name) || versions.includes(file));
  if (named.some((file) => isWork(file, wanted))) {
    return [...named, ...declaring.filter((file) => choose.includes(file.origin))];
  }
  const isElsewhere = files.some(
    (file) => !named.includes(file) && !unclaimed.includes(file) && declares(file, name),
  );
  if (isElsewhere) return named;
  if (named.length + declaring.length > 0) return [...named, ...declaring];
  return unclaimed.filter((file) => wanted.aliases.some((alias) => sameName(file.stem, alias)));
}

function isWork(file: HandedFile, wanted: Wanted): boolean {
  return file.names.size > 0 && !isStarter(file, wanted);
}

/** The lower the rank, the firmer the grounds. */
function narrow(
  { wanted, candidates }: Search,
  known: HandedFile[],
  layout: Layout,
  choose: string[],
): { files: HandedFile[]; rank: number } {
  const chosen = candidates.filter((file) => choose.includes(file.origin));
  if (chosen.length > 0) return { files: chosen, rank: 0 };
  let files = preferring(candidates, (file) => isWork(file, wanted));
  files = preferring(files, (file) => !foldersOf(file).some(isBuildFolder));
  if (areIdentical(files)) return { files, rank: 1 };

  const picked = known.filter((file) => choose.includes(file.origin)).map(folderOf);
  files = preferring(files, (file) => picked.includes(folderOf(file)));
  files = preferring(files, (file) => known.some((user) => layout.uses(user, file)));
  if (areIdentical(files)) return { files, rank: 2 };
  if (!wanted.isCalled) files = preferring(files, (file) => known.map(folderOf).includes(folderOf(file)));

  // An archive among loose sources is an earlier hand-in, unless the loose ones call themselves old.
  const loosest = withLeast(files, archiveDepth);
  if (!loosest.some((file) => LOOKS_OLD.test(folderOf(file)))) files = loosest;
  return { files: atExpectedPath(files, wanted), rank: wanted.isCalled ? 3 : 4 };
}

/** The expected path, counted from the folder that holds them all; else any path that ends in it. */
function atExpectedPath(files: HandedFile[], wanted: Wanted): HandedFile[] {
  const ending = preferring(files, (file) =>
    `/${file.origin}`.toLowerCase().endsWith(`/${wanted.path.toLowerCase()}`),
  );
  const rootOf = (file: HandedFile): string => file.origin.slice(0, -wanted.path.length);
  const isExpected = (file: HandedFile): boolean => sameName(rootOf(file) + wanted.path, file.origin);
  const outermost = preferring(
    ending,
    (file) => isExpected(file) && ending.every((other) => other.origin.startsWith(rootOf(file))),
  );
  const exact = outermost.filter((file) => file.origin.endsWith(wanted.path));
  return exact.length > 0 && new Set(outermost.map(folderOf)).size === 1 ? exact : outermost;
}

function notesOn(file: HandedFile, { wanted, candidates }: Search): Note[] {
  const name = posix.basename(wanted.path);
  const others = candidates.filter((other) => !areIdentical([file, other])).map((other) => other.origin);
  const messages = [
    posix.basename(file.origin) !== name &&
      `${file.origin} was graded as ${name}. Give it exactly that name.`,
    others.length > 0 && `${file.origin} was graded, and not ${listed(others.slice(0, 5), 'or')}.`,
  ];
  return messages.flatMap((message) => (message ? [{ message }] : []));
}
