import fs from 'node:fs';
import { Type, type Static } from '@sinclair/typebox';
import type { RawFile } from '../../model/source';
import { writeWhole } from '../../support/files';
import { hashOf } from '../../support/hash';
import { InputError } from '../../support/input-error';
import { closed } from '../../support/schema';
import { inRecord, readCached, readFact, writeJson } from './folder';

export const Hash = Type.String({ pattern: '^[0-9a-f]{64}$' });

const Manifest = Type.Array(closed({ path: Type.String(), content: Hash }));
type Manifest = Static<typeof Manifest>;

export interface WorkName {
  work: string;
  /** Put together from what an earlier format kept. The files themselves take its place when they come. */
  rebuilt?: boolean;
}

/** Files as they were handed in, each kept once however many students hand it in. Nothing is ever replaced. */
export class WorkStore {
  constructor(private readonly outFolder: string) {}

  /** Stores the files, by default under their own hash. */
  add(files: readonly RawFile[], name: WorkName = { work: hashOfFiles(files) }): string {
    const manifest = files.map(({ path, bytes }) => ({ path, content: this.addContent(bytes) }));
    const file = this.manifestFile(name);
    if (!hasSize(file, Buffer.byteLength(JSON.stringify(manifest)) + 1)) writeJson(file, manifest);
    return name.work;
  }

  has(name: WorkName): boolean {
    return fs.existsSync(this.manifestFile(name));
  }

  /** Whether the name is free, or stands for these very files. */
  canName(files: readonly RawFile[], work: string): boolean {
    const stored = readCached(Manifest, this.manifestFile({ work }));
    return stored?.every(({ content }, at) => content === hashOf([files[at]?.bytes ?? ''])) ?? true;
  }

  read(name: WorkName): RawFile[] {
    return readFact(Manifest, this.manifestFile(name)).map(({ path, content }) => {
      const file = this.contentFile(content);
      const bytes = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
      if (bytes !== undefined && hashOf([bytes]) === content) return { path, bytes };
      const fix = 'Delete it if it is there, and grade the download that holds this work again.';
      throw new InputError(file, `this stored copy of ${path} is damaged or gone.`, fix);
    });
  }

  private addContent(bytes: Uint8Array): string {
    const content = hashOf([bytes]);
    if (!hasSize(this.contentFile(content), bytes.length)) writeWhole(this.contentFile(content), bytes);
    return content;
  }

  private manifestFile({ work, rebuilt }: WorkName): string {
    return inRecord(this.outFolder, 'work', `${work}${rebuilt ? '.rebuilt' : ''}.json`);
  }

  private contentFile(content: string): string {
    return inRecord(this.outFolder, 'files', content);
  }
}

export function hashOfFiles(files: readonly RawFile[]): string {
  return hashOf(files.flatMap(({ path, bytes }) => [path, bytes]));
}

// A power cut can leave a file that was just written empty.
function hasSize(file: string, size: number): boolean {
  return fs.statSync(file, { throwIfNoEntry: false })?.size === size;
}
