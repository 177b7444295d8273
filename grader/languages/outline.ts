import type { Language } from '../model/language';
import type { Location } from '../model/source';

export const TYPE_KINDS = [
  'number',
  'string',
  'boolean',
  'void',
  'list',
  'type-parameter',
  'any',
  'class',
] as const;

/** A declared or inferred type. Arrays and library collections are lists; Java's Object is `any`. */
export interface TypeOutline {
  kind: (typeof TYPE_KINDS)[number];
  text: string;
  element?: TypeOutline;
}

export interface MemberOutline {
  /** A constructor is named "constructor". Each overload is its own member. */
  name: string;
  kind: 'constructor' | 'method' | 'field';
  isStatic: boolean;
  /** For a field that stores nothing, and is computed when it is read. */
  isGetter?: boolean;
  visibility: 'public' | 'protected' | 'package' | 'private';
  parameters: TypeOutline[];
  requiredParameters: number;
  /** What a method returns or a field holds. */
  type: TypeOutline;
  /** The text of its doc comment, without the stars. */
  doc: string | null;
  /** Marked as overriding, or implementing a documented method, so that it inherits a doc comment. */
  inheritsDoc: boolean;
  /** The class that declares it: this one, or a superclass that the student wrote. */
  declaredIn: string;
  location: Location;
}

export interface ClassOutline {
  /** Without its package. A `module` holds a file's exported functions as static methods, under the file's name. */
  name: string;
  kind: 'class' | 'interface' | 'enum' | 'module';
  isPublic: boolean;
  provided: boolean;
  /** Whether a root class needs it, directly or not. */
  needed: boolean;
  typeParameters: number;
  /** Simple names of all its superclasses and interfaces. */
  supertypes: string[];
  /** Those of them from which it inherits nothing, in a language where a class can be implemented. */
  onlyImplemented?: string[];
  /** The comments of any style that come before the class in its file, without their markers. */
  header: string;
  doc: string | null;
  /** Only members written in source: no implicit constructor. */
  members: MemberOutline[];
  location: Location;
}

/** `code-evaluation` hands text to the language itself, as eval, new Function and a script engine do. */
export const USE_KINDS = ['console-input', 'console-output', 'code-evaluation'] as const;

/** Where in the student's code something is. */
export interface Holder {
  /** The outermost class that holds it, or the class that its file is named for. */
  className: string;
  /** The method that holds it, if any. */
  member?: string;
  /** The `id` of the innermost routine that holds it. */
  routine: string;
  location: Location;
}

/** `break` is one that leaves a loop. A `lambda` is a function that is written or named as a value. */
export const CONSTRUCTS = [
  'for',
  'for-each',
  'while',
  'do-while',
  'nested-loop',
  'break',
  'continue',
  'if',
  'ternary',
  'switch',
  'lambda',
  'try',
  'throw',
  'instanceof',
] as const;
export type Construct = (typeof CONSTRUCTS)[number];

/** A reference to a method or constructor that the student or the course wrote. */
export interface Call {
  /** The class that it is called on, and those above it. Empty where no call is written. */
  owners: string[];
  name: string;
  /** The routine that it names, and others that may run in its place, such as overrides. */
  target?: string;
  others: string[];
  location: Location;
}

/** A piece of the student's code that runs as one: a method, a named function, or what stands outside them. */
export interface Routine extends Omit<Holder, 'routine'> {
  id: string;
  /** The class that declares it, or the class that its file is named for. */
  owner: string;
  /** Empty for a class's initialisers and for a file's own statements. */
  name: string;
  parameters: number;
  /** Whether the language or the library calls it unasked, as it does toString or a file's own statements. */
  isImplicit: boolean;
  calls: Call[];
  /** The first of each kind. */
  constructs: { kind: Construct; location: Location }[];
}

/** Real use, from resolved references: an import alone is none. */
export interface Use extends Holder {
  kind: (typeof USE_KINDS)[number];
  /** Such as System.out.println or console.log. */
  what: string;
}

/** A reference to a constructor, function, method or field that neither the student nor the course wrote. */
export interface LibraryUse extends Holder {
  /** The full names of the type, global or package that it belongs to. The first is the one to show. */
  owners: string[];
  /** The library's own supertypes of that type. */
  supertypes: string[];
  /** Absent where the owner itself is called or made. */
  name?: string;
  /** For a method's call: how many arguments it has, and a number that calls on the same object share. */
  call?: { arguments: number; object: number };
  /** Where the code gives the object no type, and this is only one of the things that it may be. */
  doubt?: Doubt;
}

export interface Doubt {
  /** What the object is, if this is the right reading. */
  kind: TypeOutline['kind'];
  /** The `owners` of each other reading. They are empty for a class that is not the library's. */
  rivals: string[][];
  /** The parameters through which the object may have come. */
  parameters: { method: string; index: number }[];
}

/** What the compiler knows of a submission, in terms that every language shares. */
export interface Outline {
  language: Language;
  classes: ClassOutline[];
  /** Only in the student's own files, and only in those that a root class needs. */
  uses: Use[];
  /** In the same files. Of those that differ only in their line, the first stands for all. */
  libraryUses: LibraryUse[];
  /** In the same files. */
  routines: Routine[];
}
