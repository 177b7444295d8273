/** A file that cannot be read. The message is a sentence that names it. */
export class Unreadable extends Error {}

/** A limit passed or a path that leads outside. Unlike a damaged extra archive, it stops the whole submission. */
export class Refused extends Unreadable {}
