export * from '../support/preferring';
