export * from '../support/file-set';
