/**
 * `fairmark/author`: all that an assignment's plays may use of the engine. docs/plays.md is its manual.
 * A play is a way to exercise a program that calls and transcripts cannot express.
 */

// Writing a play.
export { definePlay } from '../judge/play';
export type { CaseFile, Memo, Play, PlayContext, PlayDefinition, Plays, Subject } from '../judge/play';
export { likeReference, type LikeReference, type ProgramScript } from '../judge/answers/like-reference';
export type { Draws } from '../judge/answers/draws';
export type { WrittenStep as Step } from '../assignment/schemas/steps';
export { faulted, PASSED, skipped, wrong, type Failed, type Outcome } from '../judge/outcome';
export { FAULT_VERDICTS, isLimit } from '../model/verdict';

// Describing its input.
export { Type, type Static, type TUnsafe } from '@sinclair/typebox';
export { closed, oneOf } from '../support/schema';
export { deriveSeed, SeededRandom } from '../support/random';

// Talking to the student's code.
export type { DataFile, Session } from '../languages/runtime';
export type {
  Answer,
  Argument,
  Fault,
  ObjectValue,
  Request,
  Target,
  Value,
  WatchedCall,
} from '../languages/protocol';
export type { ClassOutline, MemberOutline, TypeOutline } from '../languages/outline';
export { isObject, textOf, valueAnswer } from '../judge/values';

// Looking at its window.
export type { Box, DrawnText, Frame, Region, WindowOptions } from '../languages/window';
export { framePicture, lastFrame } from './frames';

// Explaining a failure.
export type { Evidence } from '../model/evidence';
export type { Picture, Shape } from '../model/picture';
export { showCall, showValue } from '../judge/values';
export { counted, listed } from '../support/words';
export { colourName, imagePicture, type Pixels } from './images';
