const MB = 2 ** 20;

/** Every limit on what is handed in. Only those on archives as a whole count junk. */
export const LIMITS = {
  sourceFileBytes: 2 * MB,
  sourceBytes: 16 * MB,
  sourceFiles: 1000,
  files: 10_000,
  /** Larger or further data files are left unread, not refused. */
  dataFileBytes: 2 * MB,
  dataBytes: 8 * MB,
  dataFiles: 200,
  /** What a submission's archives say that they hold. */
  unpackedBytes: 256 * MB,
  archiveDepth: 5,
  folderDepth: 50,
  /** An archive inside another is unpacked in memory. */
  innerArchiveBytes: 256 * MB,
  /** A tar has no index, so even its junk has to stream by. */
  tarBytes: 1024 * MB,
  tars: 20,
  archiveEntries: 500_000,
  classArchiveEntries: 5_000_000,
  classFiles: 1_000_000,
  tableBytes: 16 * MB,
  /** What a workbook's sheets unpack to. */
  workbookBytes: 64 * MB,
  /** Gradescope's submission_metadata.yml also holds every result of every attempt. */
  metadataBytes: 256 * MB,
} as const;

export function megabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}

export function thousands(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
