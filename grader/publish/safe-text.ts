export * from '../support/safe-text';
