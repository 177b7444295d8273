import type { System } from '../listing';
import { columnOf, headingKey } from './sheet';

export type RosterSystem = Exclude<System, 'folder' | 'gradescope'> | 'list';

/** Where a roster keeps what. A column that it lacks is -1. */
export interface RosterLayout {
  system: RosterSystem;
  /** The columns that can name a student, the one that the LMS's download uses first. */
  ids: number[];
  fullName: number;
  firstName: number;
  lastName: number;
  email: number;
  submittedAt: number;
  /** Says whether the work is late, or only a draft. */
  status: number;
  group: number;
  /** As in Sakai's grade file for a group assignment. */
  rowsAreGroups?: true;
  /** Staff's own column, which says whose submission is whose where nothing else does. */
  pinned: number;
}

const words = (list: string): string[] => list.split(',').map((word) => word.trim());
const HEADINGS = {
  ids: words(`id, student id, username, user name, user id, eid, display id, login, login id, sis login id,
    sis user id, sid, netid, id number, student number, student no, orgdefinedid, identifier, matrikelnummer,
    benutzername, nom d'utilisateur, nombre de usuario, gebruikersnaam`),
  fullName: words('name, full name, student name, student, vollständiger name, nom complet, nombre completo'),
  firstName: words('first name, given name, first, forename, vorname, prénom, nombre, voornaam'),
  lastName: words('last name, surname, family name, last, nachname, nom, apellidos, apellido, achternaam'),
  email: words('email, email address, mail, e-mail-adresse, courriel, correo'),
  group:
    words(`team, team name, project team, project group, group, group name, teams, groups, gruppe, groupe, grupo,
    groep, équipe, equipo`),
};
export const BLACKBOARD_COLUMN = /\|\s*\d+$/;
export const BRIGHTSPACE_COLUMN = /\bPoints Grade\b|<Numeric\b/i;

/** Undefined if this row is no roster's header. Translated gradebooks are known by their shape. */
export function rosterLayout(header: string[], next: string[]): RosterLayout | undefined {
  const at = (...names: string[]): number => columnOf(header, names);
  const orAt = (column: number, fallback: number): number => (column >= 0 ? column : fallback);
  const ids = (...first: number[]): number[] =>
    [...new Set([...first, ...HEADINGS.ids.map((name) => at(name))])].filter((column) => column >= 0);
  const list: RosterLayout = {
    system: 'list',
    ids: ids(),
    fullName: at(...HEADINGS.fullName),
    firstName: at(...HEADINGS.firstName),
    lastName: at(...HEADINGS.lastName),
    email: at(...HEADINGS.email),
    submittedAt: -1,
    status: -1,
    group: at(...HEADINGS.group),
    pinned: at('fairmark id'),
  };
  const bracketed = header.flatMap((heading, column) => (/[(（]\D+[)）]$/.test(heading) ? [column] : []));

  if (at('last modified (grade)') >= 0 || (bracketed.length >= 2 && /^\D{4,}\d+$/.test(next[0] ?? ''))) {
    const submittedAt = at('last modified (submission)');
    const status = at('status', 'statut', 'estado', 'stato');
    const fullName = orAt(list.fullName, bracketed.length >= 2 && status !== 1 ? 1 : -1);
    return { ...list, system: 'moodle', ids: ids(orAt(at('identifier'), 0)), fullName, submittedAt, status };
  }
  if (at('end-of-line indicator') >= 0 || header.some((heading) => BRIGHTSPACE_COLUMN.test(heading))) {
    return { ...list, system: 'brightspace', ids: ids(at('username'), at('orgdefinedid')) };
  }
  if (
    header.some((heading) => BLACKBOARD_COLUMN.test(heading)) ||
    (at('username') >= 0 && at('last access') >= 0)
  ) {
    const [lastName, firstName] = [orAt(list.lastName, 0), orAt(list.firstName, 1)];
    return { ...list, system: 'blackboard', ids: ids(orAt(at('username'), 2)), lastName, firstName };
  }
  const hasCanvasParts =
    header.some((each) => /\(\d+\)$/.test(each)) || /points possible/i.test(next[0] ?? '');
  if (at('id') >= 0 && at('student', 'lastname') >= 0 && (hasCanvasParts || at('sis login id') >= 0)) {
    return { ...list, system: 'canvas' };
  }
  // Sakai never translates the first of these headings.
  if (header[0] === 'Group' && headingKey(header[1] ?? '') === 'id' && isSakaiGroups(header, next)) {
    return {
      ...list,
      system: 'sakai',
      ids: [1],
      fullName: 0,
      group: -1,
      submittedAt: 4,
      status: 5,
      rowsAreGroups: true,
    };
  }
  const isTranslatedSakai =
    header.length >= 5 && /id/i.test(header[0] ?? '') && headingKey(header[1] ?? '') === 'id';
  if (at('display id') === 0 || isTranslatedSakai) {
    return {
      ...list,
      system: 'sakai',
      ids: [1, 0],
      lastName: 2,
      firstName: 3,
      fullName: -1,
      submittedAt: 5,
      status: 6,
    };
  }
  const namesStudents =
    list.ids.length > 0 || Math.max(list.fullName, list.email, Math.min(list.firstName, list.lastName)) >= 0;
  return namesStudents ? list : undefined;
}

/** A class list may start with the same two headings, but a group's id is a UUID. */
function isSakaiGroups(header: string[], next: string[]): boolean {
  return /^(users|members)$/i.test(header[2] ?? '') || /^[\da-f]{8}-[\da-f-]{27}$/.test(next[1] ?? '');
}
