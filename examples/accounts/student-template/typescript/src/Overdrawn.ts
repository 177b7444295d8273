export class Overdrawn extends Error {}
