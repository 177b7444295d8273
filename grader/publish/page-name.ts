import { hashOf } from '../support/hash';

const UNSAFE_CHARACTERS = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)/i;
// An id that looks like a made-up name gets one of its own, so that the two never meet.
const MADE_UP = /~[0-9a-f]{16}$/i;
// File systems allow 255 bytes, and the extension and a temporary suffix need some of them.
const MAX_BYTES = 200;
const KEPT_CHARACTERS = 40;

/** The name of a student's pages, without the extension: the id itself wherever every system allows that. */
export function pageName(id: string): string {
  const safe = id.replace(UNSAFE_CHARACTERS, '_');
  const isOrdinary =
    safe === id &&
    /^[^.]/.test(id) &&
    !WINDOWS_DEVICE.test(id) &&
    !MADE_UP.test(id) &&
    Buffer.byteLength(id) <= MAX_BYTES;
  if (isOrdinary) return id;
  const readable = [...safe.replaceAll('.', '_')].slice(0, KEPT_CHARACTERS).join('');
  return `${readable}~${hashOf([Buffer.from(id, 'utf16le')]).slice(0, 16)}`;
}

/** The address of a student's page, relative to the output folder. */
export function pageLink(folder: 'students' | 'staff', id: string): string {
  return `${folder}/${encodeURIComponent(pageName(id))}.html`;
}
