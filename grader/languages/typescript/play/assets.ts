import fs from 'node:fs';
import path from 'node:path';
import type { Reply } from './server';

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.svg': 'image/svg+xml',
};

export function replyOfType(extension: string, body: Reply['body']): Reply {
  return { headers: { 'Content-Type': CONTENT_TYPES[extension] ?? 'application/octet-stream' }, body };
}

/** A file of a kind that pages use, provided that it really lies in the folder: no `..`, no link out. */
export function assetIn(folder: string, name: string): Reply | undefined {
  const extension = path.extname(name).toLowerCase();
  const file = path.join(folder, name);
  if (CONTENT_TYPES[extension] === undefined || !fs.existsSync(file)) return undefined;
  const isInside = fs.realpathSync(file).startsWith(fs.realpathSync(folder) + path.sep);
  return isInside && fs.statSync(file).isFile() ? replyOfType(extension, fs.readFileSync(file)) : undefined;
}

/** Whatever folder the page asks from, image/card/7.png is looked for at the top of each of the folders. */
export function suppliedImage(folders: readonly string[], requested: string): Reply | undefined {
  const name = /(?:^|\/)(image(?:\/[\w -]+)+\.(?:png|jpe?g|gif))$/.exec(requested)?.[1];
  return name === undefined ? undefined : folders.map((folder) => assetIn(folder, name)).find(Boolean);
}
